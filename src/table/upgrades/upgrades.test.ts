import { describe, expect, it, vi } from 'vitest'
import * as z from 'zod'
import { d } from '../../engine/play.ts'
import { contentList } from '../../engine/rules/content.ts'
import { characterFields, idSchema } from '../../engine/state.ts'
import { createCampaign, memoryLedger, playScene, Table } from '../../index.ts'
import { writeCampaignFile } from '../files/campaign-file.ts'
import { readCharacterFile, writeCharacterFile } from '../files/character-file.ts'
import { readPack, writePack } from '../files/packs.ts'
import { readCampaignFile } from '../files/testing.ts'
import { refusalOf, toy } from '../testing.ts'
import { tableUpgrades } from './table-steps.ts'

vi.mock('./table-steps.ts', () => ({ tableUpgrades: [] }))

const option = (id) => ({ id, label: { text: id } })

/** One game at three ages. `strike` rolls a d6, and asks the victim whether they duck. */
function gameWith({ sheet, potion, by = 'bonus', hurt, upgrades = [] }) {
  const strike = {
    args: z.strictObject({ who: idSchema, [by]: z.int().default(0) }),
    access: 'gm',
    run(play, args) {
      const victim = play.character(args.who)
      const damage = play.roll(d(6), { by: null, for: 'damage', rule: '' }) + args[by]
      const options = [option('stand'), option('duck')]
      const { choice } = play.ask(args.who, { for: 'defence', rule: '', options, suggested: options[0] })
      if (choice.id === 'stand') hurt(play, victim, damage)
    },
  }
  const potions = z.strictObject({ name: z.string().optional(), ...potion })
  return {
    ...toy,
    upgrades,
    sheet: { ...toy.sheet, schema: z.strictObject({ ...characterFields, ...sheet }), settle() {}, templates: {} },
    content: [contentList({ kind: 'potion', rule: '', schema: potions, entries: {} })],
    commands: { strike },
  }
}

function rename(fields, from, to) {
  if (from in fields) fields[to] = fields[from]
  delete fields[from]
}

const first = {
  sheet: { skill: z.int().default(50), life: z.int().default(10) },
  potion: { power: z.int().default(1) },
  hurt(play, victim, damage) {
    victim.life -= damage
    play.report({ type: 'hurt', who: victim.id, damage })
  },
}
/** Adds `luck`, and a potion's `doses`, with defaults: that takes no step. */
const luckier = {
  ...first,
  sheet: { ...first.sheet, luck: z.int().default(3) },
  potion: { ...first.potion, doses: z.int().default(2) },
}
const renaming = {
  character: (sheet) => rename(sheet, 'skill', 'talent'),
  content: { potion: (entry) => rename(entry, 'power', 'strength') },
  call: ({ type, args }) => type === 'strike' && rename(args, 'bonus', 'extra'),
  event: (event) => event.type === 'hurt' && rename(event, 'damage', 'lost'),
}
const reshaping = {
  character(sheet) {
    if (typeof sheet.life === 'number') sheet.life = { lost: 10 - sheet.life }
  },
}
const latest = {
  sheet: {
    talent: z.int().default(50),
    life: z.strictObject({ lost: z.int().default(0), full: z.int().default(10) }).prefault({}),
    luck: z.int().default(3),
  },
  potion: { strength: z.int().default(1), doses: z.int().default(2) },
  by: 'extra',
  hurt(play, victim, lost) {
    victim.life.lost += lost
    play.report({ type: 'hurt', who: victim.id, lost })
  },
  upgrades: [renaming, reshaping],
}
const [oldGame, newGame] = [gameWith(first), gameWith(latest)]

let ids = 0
const surroundings = { dice: () => 4, newId: () => `n${++ids}`, wallClock: () => 0 }

function open(game, ledger) {
  const table = new Table(game, ledger, surroundings)
  const send = (type, args) => table.submit('gm', { type, args })
  const figures = (id) => {
    const { talent, life, luck } = table.entities.get(`character:${id}`) ?? {}
    return life && [talent, life.lost, life.full, luck]
  }
  return { table, send, figures, ledger }
}

/** Played under the first version. The last action that stands is Dan's removal, and two are undone after it. */
function oldCampaign() {
  const ledger = memoryLedger()
  createCampaign(oldGame, ledger, surroundings, { name: 'Old' })
  const { table, send } = open(oldGame, ledger)
  const set = (who, field, value) => send('editCharacter', { who, edits: [{ path: [field], value }] })
  const cast = { ann: 61, bob: 62, cat: 63, dan: 64, eve: 65 }
  send('addCharacters', { characters: Object.entries(cast).map(([id, skill]) => ({ id, name: id, sheet: { skill } })) })
  send('setContent', { kind: 'template', id: 'ogre', entry: { name: 'Ogre', sheet: { skill: 20, life: 7 } } })
  send('setContent', { kind: 'potion', id: 'balm', entry: { name: 'Balm', power: 5 } })
  send('setContent', { kind: 'potion', id: 'balm', entry: { name: 'Balm', power: 6 } })
  send('setAside', { who: 'cat' })
  set('ann', 'skill', 70)
  table.submit('gm', { type: 'strike', args: { who: 'ann', bonus: 1 } }, { script: { dice: [2] } })
  send('removeCharacter', { who: 'dan' })
  set('bob', 'life', 4)
  set('bob', 'skill', 80)
  send('undo')
  send('undo')
  send('strike', { who: 'eve', bonus: 2 })
  return ledger
}

const textOf = (ledger) => [...writeCampaignFile(ledger)].join('')

async function throughFile(game, old) {
  const { entities, journal } = await readCampaignFile(textOf(old), async () => game)
  const ledger = memoryLedger()
  ledger.commit({ receipt: 'imported', entities, entries: journal })
  return ledger
}

describe.each([
  ['reopened with `new Table`', async (_game, ledger) => ledger],
  ['exported, then imported', throughFile],
])('a campaign that is %s', (_name, bring) => {
  const upgraded = async (game = newGame) => open(game, await bring(game, oldCampaign()))

  it('has its sheets, lists and events in the new form', async () => {
    const { table, figures } = await upgraded()
    expect(['ann', 'bob'].map(figures)).toEqual([
      [70, 3, 10, 3],
      [62, 0, 10, 3],
    ])
    expect(table.entities.get('character:ann')).not.toHaveProperty('skill')
    expect(table.entities.get('content').potion.balm.entry).toEqual({ name: 'Balm', strength: 6, doses: 2 })
    const events = table.log('gm').entries.flatMap((entry) => entry.events)
    expect(events.filter(({ type }) => type === 'hurt')).toEqual([{ type: 'hurt', who: 'ann', lost: 3 }])
  })

  it('brings back someone who was offstage, and makes a foe from an old template', async () => {
    const { send, figures } = await upgraded()
    send('bringBack', { id: 'cat' })
    send('addCharacters', { characters: [{ id: 'ogre', name: 'Ogre', template: 'ogre' }] })
    expect(['cat', 'ogre'].map(figures)).toEqual([
      [63, 0, 10, 3],
      [20, 3, 10, 3],
    ])
  })

  it('ends the command that was waiting, with its die and its renamed argument', async () => {
    const { send, figures } = await upgraded()
    send('answerAll')
    expect(figures('eve')).toEqual([65, 4 + 2, 10, 3])
  })

  it('redoes what was undone', async () => {
    const { send, figures } = await upgraded()
    send('redo')
    expect(figures('bob')).toEqual([62, 6, 10, 3])
    send('redo')
    expect(figures('bob')).toEqual([80, 6, 10, 3])
  })

  it('undoes each old action, back to the start, and redoes them all', async () => {
    const { table, send, figures } = await upgraded()
    const after = (what) => send('undo') && what()
    const balm = () => table.entities.get('content').potion?.balm?.entry
    expect(after(() => figures('dan'))).toEqual([64, 0, 10, 3])
    expect(after(() => figures('ann'))).toEqual([70, 0, 10, 3])
    expect(after(() => figures('ann'))).toEqual([61, 0, 10, 3])
    expect(after(() => figures('cat'))).toEqual([63, 0, 10, 3])
    expect(after(balm)).toEqual({ name: 'Balm', strength: 5, doses: 2 })
    for (let left = 3; left > 0; left--) send('undo')
    expect([figures('ann'), balm(), table.view('gm').history.undo]).toEqual([undefined, undefined, null])
    for (let left = 8; left > 0; left--) send('redo')
    expect([figures('ann'), figures('dan'), balm()]).toEqual([
      [70, 3, 10, 3],
      undefined,
      { name: 'Balm', strength: 6, doses: 2 },
    ])
  })

  it('gives a new field its default with no step, also on a sheet that an undo puts back', async () => {
    const { table, send } = await upgraded(gameWith(luckier))
    send('undo')
    expect(table.entities.get('character:dan')).toMatchObject({ skill: 64, luck: 3 })
    expect(table.entities.get('content').potion.balm.entry.doses).toBe(2)
  })

  it('refuses to undo across a step that forbids it, says why, and undoes what came later', async () => {
    const { send, figures } = await upgraded(
      gameWith({ ...latest, upgrades: [renaming, { ...reshaping, blocksUndo: true }] }),
    )
    expect(refusalOf(() => send('redo'))).toMatch(/nothing to redo/)
    send('answerAll')
    send('undo')
    expect(figures('eve')).toEqual([65, 0, 10, 3])
    expect(refusalOf(() => send('undo'))).toMatch(/before an upgrade/)
  })
})

describe('the path', () => {
  it('runs each step once, from the version that was stored', () => {
    const ledger = oldCampaign()
    const doubling = { character: (sheet) => Object.assign(sheet, { skill: sheet.skill * 2 }) }
    const second = gameWith({ ...first, upgrades: [doubling] })
    open(second, ledger)
    const text = textOf(ledger)
    open(second, ledger)
    expect(textOf(ledger)).toBe(text)
    expect(open(gameWith({ ...latest, upgrades: [doubling, ...latest.upgrades] }), ledger).figures('ann')[0]).toBe(140)
  })

  it('runs none on a campaign that began after them', () => {
    const game = gameWith({ ...first, upgrades: [{ world: () => expect.fail('upgraded') }] })
    const ledger = memoryLedger()
    createCampaign(game, ledger, surroundings, { name: 'New' })
    expect(open(game, ledger).table.entities.get('versions')).toEqual({ table: 1, game: 2 })
  })

  it('runs the table’s steps too, and files then bear its new version', async () => {
    const ledger = oldCampaign()
    tableUpgrades.push({ entity: (key, value) => (key === 'campaign' ? { ...value, name: `${value.name}er` } : value) })
    try {
      expect(open(oldGame, ledger).table.view('gm').campaign.name).toBe('Older')
      expect(JSON.parse(textOf(ledger)).paravent).toBe(2)
    } finally {
      tableUpgrades.pop()
    }
    await expect(throughFile(oldGame, ledger)).rejects.toMatchObject({ code: 'fileNewer' })
  })

  it('stops undo at an old state that a step fails on', () => {
    const fussy = { character: ({ skill }) => expect(skill).not.toBe(61) }
    const { send, figures } = open(gameWith({ ...latest, upgrades: [fussy, ...latest.upgrades] }), oldCampaign())
    send('undo')
    send('undo')
    expect(refusalOf(() => send('undo'))).toMatch(/before an upgrade/)
    expect(figures('ann')).toEqual([70, 0, 10, 3])
  })

  it('refuses a campaign from a later version, and leaves it as it is', () => {
    const { ledger } = open(newGame, oldCampaign())
    const text = textOf(ledger)
    expect(refusalOf(() => open(oldGame, ledger))).toMatch(/newer Paravent \(version 3 .* up to version 1\)/)
    expect(textOf(ledger)).toBe(text)
  })
})

describe('a file', () => {
  const old = open(oldGame, oldCampaign()).table.entities

  it('of a character is upgraded once, and refused by an earlier version', async () => {
    const { character } = await readCharacterFile(writeCharacterFile(oldGame, old.get('character:ann')), [newGame])
    expect(character).toMatchObject({ talent: 70, life: { lost: 3, full: 10 }, luck: 3 })
    const again = writeCharacterFile(newGame, character)
    expect((await readCharacterFile(again, [newGame])).character).toEqual(character)
    await expect(readCharacterFile(again, [oldGame])).rejects.toMatchObject({ code: 'fileNewer' })
  })

  it('of content is upgraded, templates included', () => {
    const { content } = readPack(writePack(oldGame, old.get('content')), newGame)
    expect(content.potion.balm.entry).toEqual({ name: 'Balm', strength: 6, doses: 2 })
    expect(content.template.ogre.entry.sheet).toEqual({ talent: 20, life: { lost: 3 } })
    expect(refusalOf(() => readPack(writePack(newGame, content), oldGame))).toMatch(/newer Paravent/)
  })

  it('of a scene is upgraded: its lists, sheets, commands and edits', () => {
    const edits = [{ path: ['skill'] }, { path: ['life'], value: 9 }, { path: ['name'], value: 'Bo' }]
    const { table } = playScene(newGame, {
      game: 'toy',
      content: { potion: { balm: { name: 'Balm', power: 5 } } },
      characters: { ann: { skill: 61, life: 8 }, bob: { skill: 62 } },
      commands: [{ strike: { who: 'ann', bonus: 1 }, dice: [2] }, { editCharacter: { who: 'bob', edits } }],
    })
    expect(table.entities.get('character:ann')).toMatchObject({ talent: 61, life: { lost: 5 } })
    expect(table.entities.get('character:bob')).toMatchObject({ name: 'Bo', talent: 50, life: { lost: 1, full: 10 } })
    expect(table.entities.get('content').potion.balm.entry.strength).toBe(5)
  })

  it('of a scene that names no version may be in the new form, and one of a later version is refused', () => {
    const scene = { game: 'toy', characters: { ann: { talent: 61, life: { lost: 2 } } } }
    expect(playScene(newGame, scene).table.entities.get('character:ann')).toMatchObject({
      talent: 61,
      life: { lost: 2 },
    })
    expect(refusalOf(() => playScene(newGame, { ...scene, gameVersion: 4 }))).toMatch(/newer Paravent/)
  })
})
