import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { gameIds } from '../../src/games/index.ts'
import { backupsIn } from '../../src/store/backups/backups.ts'
import { restoreBackup } from '../../src/store/backups/restore.ts'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { evening, launch, midFight, partsOf, playOn, refusal } from './testing.ts'
import { toyGame } from './toy-game.ts'

async function spoil(server, ...statements) {
  await server.close()
  const sqlite = new Sqlite(join(server.data, 'paravent.db'))
  for (const statement of statements) sqlite.script(statement)
  sqlite.close()
  return launch({ data: server.data })
}

const notices = ({ log }) => log.flatMap(({ events }) => events).filter(({ type }) => type === 'recordSpoiled')

/** Aude has taken three blows of 4, of which one was undone. */
async function bruised() {
  const server = await launch()
  const { gm, player, tokens } = await evening(server)
  for (const undone of [false, true, false]) {
    await gm.command('strike', { who: 'aude' })
    await player.answer('stand')
    if (undone) await gm.command('undo')
  }
  return { server, gm, tokens }
}

describe('a spoiled record', () => {
  test.each([
    ['cut short', `'{"id":"au'`],
    ['not even UTF-8', `CAST(x'7bff41' AS TEXT)`],
    ['of the wrong shape', `'{"id":"aude","life":[]}'`],
  ])('a sheet that is %s is named to the GM alone, and rebuilt from the journal', async (_name, json) => {
    const { server, gm, tokens } = await bruised()
    const later = await spoil(server, `UPDATE entities SET json = ${json} WHERE key = 'character:aude'`)
    const back = await later.sit(tokens.gm)
    expect(back.view['character:aude']).toMatchObject({ name: 'Aude', life: 2 })
    expect(back.view).toEqual(gm.view)
    expect(notices(back)).toMatchObject([{ record: { params: { name: 'Aude' } }, fate: 'rebuilt' }])
    expect(notices(await later.sit(tokens.player))).toEqual([])

    expect(notices(await (await spoil(later)).sit(tokens.gm))).toHaveLength(1)
  })

  test.each([
    ['cut short', `json = '{"character:au'`],
    ['not even UTF-8', `json = CAST(x'7bff41' AS TEXT)`],
    ['a patch of nothing', `json = '{"character:aude":{"life":{"a":{"b":null}}}}'`],
  ])('an amendment that is %s loses nothing of the sheet that it changed', async (_name, change) => {
    const { server, gm, tokens } = await bruised()
    const last = `SELECT max(position) FROM amendments WHERE keys LIKE '%character:aude%'`
    const later = await spoil(server, `UPDATE amendments SET ${change} WHERE position = (${last})`)
    const back = await later.sit(tokens.gm)
    expect(back.view).toEqual(gm.view)
    expect(notices(back)).toMatchObject([{ record: { params: { name: 'Aude' } }, fate: 'rebuilt' }])
    expect(notices(await (await spoil(later)).sit(tokens.gm))).toHaveLength(1)
  })

  test('notes are set aside, and an export still shows what is left of them', async () => {
    const { server, gm, tokens } = await bruised()
    await gm.command('setNotes', { who: 'aude', text: 'Une dette' })
    const later = await spoil(server, `UPDATE entities SET json = '"Une det' WHERE key = 'notes:aude'`)
    expect(notices(await later.sit(tokens.gm))).toMatchObject([
      { record: { params: { key: 'notes:aude' } }, fate: 'setAside' },
    ])
    const [{ id }] = await later.call('GET campaigns', later.host)
    const file = await later.call(`GET campaigns/${id}/file`, later.host)
    expect(Object.values(file.entities)).toContainEqual({ key: 'notes:aude', text: '"Une det' })
    await later.call('POST campaigns/import', later.host, file)
  })

  test.each(['campaign', 'clock', 'settings', 'content', 'world', 'seat:gm'])('%s is made afresh', async (key) => {
    const { server, tokens } = await bruised()
    const later = await spoil(server, `UPDATE entities SET json = '{' WHERE key = '${key}'`)
    expect(await later.call('GET campaigns', later.host)).toHaveLength(1)
    const gm = await later.sit(tokens.gm)
    expect(notices(gm)).toMatchObject([{ record: { params: { key } }, fate: 'reset' }])
    await gm.command('strike', { who: 'brice' })
    // A backup may have met the record before the opening did.
    expect(later.faults.filter(({ code }) => code !== 'campaignDamaged')).toEqual([])
    await later.call('POST backups', later.host)
    expect(await later.call('GET backups', later.host)).not.toHaveProperty('damage')
  })

  test('an entry is named in its place in the log', async () => {
    const { server, gm, tokens } = await bruised()
    const later = await spoil(server, `UPDATE entries SET json = '[' WHERE seq = 2`)
    const back = await later.sit(tokens.gm)
    expect(back.log.toSpliced(1, 1)).toEqual(gm.log.toSpliced(1, 1))
    expect(back.log[1].events).toMatchObject([{ type: 'recordSpoiled', record: { params: { seq: 2 } } }])
    expect(back.view).toEqual(gm.view)
  })

  test.each(gameIds)('%s: a fight and all its fighters are rebuilt as they were', async (gameId) => {
    const server = await launch()
    const { game, gm, tokens } = await midFight(server, gameId)
    const later = await spoil(
      server,
      `UPDATE entities SET json = '' WHERE key LIKE 'fight:%' OR key LIKE 'character:%'`,
    )
    const back = await later.sit(tokens.gm)
    expect(back.view).toEqual(gm.view)
    expect(notices(back)).toHaveLength(partsOf(gm.view, 'character').length + 1)
    later.shuffle('later')
    await playOn(game, back)
  })
})

describe('an upgrade', () => {
  async function upgradedAtAPrompt(changes) {
    const server = await launch()
    const { gm, tokens } = await evening(server)
    await gm.command('strike', { who: 'aude' })
    await server.close()
    const game = { ...toyGame, ...changes }
    return (await launch({ data: server.data, loadGame: async () => game })).sit(tokens.player)
  }
  const striking = (changes) => ({ commands: { strike: { ...toyGame.commands.strike, ...changes } } })

  test.each([
    ['is gone', { commands: {} }],
    ['takes other arguments', striking({ args: z.strictObject({ victim: z.string() }) })],
    ['now fails', striking({ run: (play) => play.nothing() })],
  ])('cancels a pending command that %s, with a notice that shows its die', async (_name, changes) => {
    const player = await upgradedAtAPrompt(changes)
    expect(player.pending).toBeUndefined()
    expect(player.log.at(-1)).toMatchObject({ kind: 'notice', events: [{ faces: [4] }, { type: 'lapsed' }] })
    expect(player.view['character:aude'].life).toBe(10)
  })

  test('asks the new question', async () => {
    const jump = { id: 'jump', label: { text: 'Jump' } }
    const run = (play, { who }) => play.ask(who, { for: 'defence', rule: 'TOY-1', options: [jump], suggested: jump })
    const player = await upgradedAtAPrompt(striking({ run }))
    expect(player.pending.prompts).toMatchObject([{ options: [jump] }])
  })

  test('backs the database up, then upgrades its sheets, their amendments and its journal', async () => {
    const { server, tokens } = await bruised()
    await server.close()
    function character(sheet) {
      if ('life' in sheet) sheet.health = { left: sheet.life }
      delete sheet.life
    }
    const schema = toyGame.sheet.schema.omit({ life: true }).extend({ health: z.object({ left: z.int() }) })
    const game = { ...toyGame, upgrades: [{ character }], sheet: { ...toyGame.sheet, schema } }
    const backups = () => backupsIn(server.data).filter(({ reason }) => reason === 'before-upgrade')
    for (const left of [2, 6, 10]) {
      const later = await launch({ data: server.data, loadGame: async () => game })
      const gm = await later.sit(tokens.gm)
      expect([gm.view['character:aude'].health, notices(gm), backups().length]).toEqual([{ left }, [], 1])
      await gm.command('undo')
      await later.close()
    }

    restoreBackup(server.data, backups()[0].file, Date.now())
    const before = await (await launch({ data: server.data })).sit(tokens.gm)
    expect(before.view['character:aude'].life).toBe(2)
  })

  test('that cannot be backed up lets the campaign be read, and is saved with the first command after', async () => {
    const { server, tokens } = await bruised()
    await server.close()
    const blocked = join(server.data, 'backups')
    writeFileSync(blocked, '')
    const game = {
      ...toyGame,
      upgrades: [{ character: (sheet) => void Object.assign(sheet, { name: `${sheet.name}!` }) }],
    }
    const later = await launch({ data: server.data, loadGame: async () => game })
    const gm = await later.sit(tokens.gm)
    expect(gm.view['character:aude']).toMatchObject({ name: 'Aude!', life: 2 })
    expect(await gm.attempt('undo')).toMatchObject(refusal('awaitsBackup'))

    rmSync(blocked)
    await expect.poll(async () => (await gm.attempt('undo')).refusal).toBeUndefined()
    expect(backupsIn(server.data).map(({ reason }) => reason)).toEqual(['before-upgrade'])
    await later.close()
    const again = await (await launch({ data: server.data, loadGame: async () => game })).sit(tokens.gm)
    expect(again.view['character:aude']).toMatchObject({ name: 'Aude!', life: 6 })
  })

  test('gives a new field its default, and keeps a value that is now out of bounds', async () => {
    const withSchema = (fields) => ({ sheet: { ...toyGame.sheet, schema: toyGame.sheet.schema.extend(fields) } })
    const lucky = await upgradedAtAPrompt(withSchema({ luck: z.int().default(3) }))
    expect(lucky.view['character:aude']).toMatchObject({ life: 10, luck: 3 })
    const frail = await upgradedAtAPrompt(withSchema({ life: z.int().max(5) }))
    expect(frail.view['character:aude'].life).toBe(10)
  })
})
