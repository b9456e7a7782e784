import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { evening, launch, midFight, playOn, refusal } from './testing.ts'

async function exported(server, id) {
  const response = await fetch(`${server.url}api/campaigns/${id}/file`, {
    headers: { authorization: `Bearer ${server.host}` },
  })
  expect(response.status).toBe(200)
  return response.text()
}

test.each(gameIds)('%s: a campaign moves to another server in mid-fight, and plays on the same', async (gameId) => {
  const [here, there] = [await launch(), await launch()]
  const { id, game, gm } = await midFight(here, gameId)
  const file = await exported(here, id)
  const arrived = await there.call('POST campaigns/import', there.host, file)
  expect(await exported(there, arrived.id)).toBe(file)

  const moved = await there.sit(arrived.token)
  expect([moved.view, moved.log]).toEqual([gm.view, gm.log])
  for (const server of [here, there]) server.shuffle('the same')
  for (const each of [gm, moved]) await playOn(game, each)
  const faces = ({ log }) => log.flatMap(({ events }) => events.map((event) => [event.type, event.who, event.faces]))
  expect(faces(moved)).toEqual(faces(gm))
  expect([...here.faults, ...there.faults]).toEqual([])
})

/** Aude has taken a blow, and must answer a second. */
async function atAPrompt() {
  const server = await launch()
  const { id, gm, player, tokens } = await evening(server)
  await gm.command('strike', { who: 'aude' })
  await player.answer('stand')
  await gm.command('strike', { who: 'aude' })
  return { server, id, gm, player, tokens, file: await exported(server, id) }
}

describe('a campaign’s file', () => {
  test('holds no token, keeps the die of a prompt, and can be undone into', async () => {
    const { server, tokens, file } = await atAPrompt()
    for (const token of [server.host, ...Object.values(tokens)]) {
      expect(file).not.toContain(token)
      expect(file).not.toContain(createHash('sha256').update(token).digest('hex'))
    }
    const there = await launch({
      surroundings: { newId: () => crypto.randomUUID(), wallClock: () => 1, dice: () => 1 },
    })
    const gm = await there.sit((await there.call('POST campaigns/import', there.host, file)).token)
    await gm.answer('stand')
    expect(gm.view['character:aude'].life).toBe(10 - 4 - 4)
    await gm.command('undo')
    await gm.command('undo')
    expect(gm.view['character:aude'].life).toBe(10)
  })

  test('is previewed without a change, and imported beside its original', async () => {
    const { server, id, file } = await atAPrompt()
    expect(await server.call('POST campaigns/preview', server.host, file)).toEqual({
      ...{ name: 'Le Gué', game: 'toy', party: ['Aude', 'Brice'] },
      ...{ characters: 2, fights: 0, pending: 1, seats: 1, entries: 2 },
    })
    expect(await server.call('GET campaigns', server.host)).toHaveLength(1)
    const copy = await server.call('POST campaigns/import', server.host, file)
    await (await server.sit(copy.token)).command('renameCampaign', { name: 'Copie' })
    expect(await exported(server, id)).toBe(file)
  })

  test('counts in its preview those who are offstage', async () => {
    const server = await launch()
    const { id, gm } = await evening(server)
    await gm.command('setAside', { who: 'brice', why: 'reserve' })
    const preview = await server.call('POST campaigns/preview', server.host, await exported(server, id))
    expect(preview).toMatchObject({ party: ['Aude'], characters: 2 })
  })

  test('carries what it does not know, and a journal of several pages', async () => {
    const { server, file } = await atAPrompt()
    const document = JSON.parse(file)
    document.entities['banner:1'] = { colours: ['or', null], motto: 'é\0\ud800<script>' }
    document.journal = Array.from({ length: 250 }, (_, index) => ({
      ...document.journal[0],
      ...{ seq: index + 1, id: `e${index}`, mood: 'x'.repeat(1000) },
    }))
    const { id } = await server.call('POST campaigns/import', server.host, document)
    expect(JSON.parse(await exported(server, id))).toEqual(document)
  })

  test.each([
    ['a mark and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('reads the same with %s', async (_name, save) => {
    const { server, file } = await atAPrompt()
    const { id } = await server.call('POST campaigns/import', server.host, save(file))
    expect(await exported(server, id)).toBe(file)
  })

  test('is refused whole, with the place and the cause', async () => {
    const { server, file } = await atAPrompt()
    const changed = (change) => {
      const document = JSON.parse(file)
      change(document, document.entities)
      return document
    }
    const at = (place, cause) => refusal('invalid', { place: { text: place }, cause: { key: `invalid.${cause}` } })
    const deep = JSON.parse(`${'['.repeat(65)}${']'.repeat(65)}`)
    const cases = [
      ['', refusal('fileEmpty')],
      ['nom;force', refusal('notACampaign')],
      ['{"name": "Aude"}', refusal('notACampaign')],
      ['SQLite format 3\0', refusal('campaignIsBackup')],
      ['{"paravent": 1, "kind": "character"}', refusal('campaignIsCharacter')],
      [file.split('\n').slice(0, 6).join('\n'), refusal('fileCutShort', { line: 6 })],
      [file.replace('"paravent": 1', '"paravent": 2'), refusal('fileNewer', { format: 2, known: 1 })],
      [file.replace('"game": "toy"', '"game": "chess"'), refusal('unknownGame')],
      [file.replace('"life":6', '"life":"six"'), at('entities.character:aude.life', 'type')],
      [file.replace('"life":6', '"__proto__":{}'), at('entities.character:aude.….__proto__', 'reserved')],
      [changed((_, entities) => delete entities.clock), at('entities.clock', 'missing')],
      [changed((_, entities) => Object.assign(entities, { clock: 3 })), at('entities.clock', 'type')],
      [changed((_, entities) => Object.assign(entities, { deep })), refusal('campaignTooDeep', { limit: 64 })],
      [
        changed((_, entities) => Object.assign(entities.campaign, { game: 'redon' })),
        at('entities.campaign.game', 'otherGame'),
      ],
      [
        changed((_, entities) => Object.assign(entities['character:aude'], { id: 'x' })),
        at('entities.character:aude.id', 'notItsKey'),
      ],
      [changed(({ journal }) => journal.shift()), at('journal.0.seq', 'outOfOrder')],
      [changed(({ journal }) => Object.assign(journal[1], { id: journal[0].id })), at('journal.1.id', 'repeatedId')],
      [changed(({ journal }) => delete journal[1].events), at('journal.1.events', 'missing')],
    ]
    for (const [body, expected] of cases) {
      expect(await server.request('POST campaigns/import', server.host, body)).toMatchObject({
        status: 400,
        body: expected,
      })
    }
    expect(await server.call('GET campaigns', server.host)).toHaveLength(1)
  })
})

describe('deleting', () => {
  test('a campaign shuts everyone out, until it is restored as it was', async () => {
    const { server, id, player, tokens, file } = await atAPrompt()
    await server.call(`DELETE campaigns/${id}`, server.host)
    expect(await player.closed).toBe(1008)
    expect(await server.call('GET campaigns', server.host)).toEqual([])
    expect((await server.request('GET invitation', tokens.invitation)).status).toBe(403)
    expect((await server.request(`POST campaigns/${id}/open`, server.host)).status).toBe(404)
    await (await server.connect()).exchange({ type: 'hello', token: tokens.gm }, 'denied')
    await server.close()

    const later = await launch({ data: server.data })
    expect(await later.call('GET bin', later.host)).toMatchObject([{ id, name: 'Le Gué' }])
    await later.call(`POST bin/${id}/restore`, later.host)
    expect(await exported(later, id)).toBe(file)
    expect((await later.sit(tokens.player)).pending.prompts).toHaveLength(1)
  })

  test('for good is only for a campaign in the bin', async () => {
    const { server, id } = await atAPrompt()
    expect((await server.request(`DELETE bin/${id}`, server.host)).status).toBe(404)
    await server.call(`DELETE campaigns/${id}`, server.host)
    await server.call(`DELETE bin/${id}`, server.host)
    expect(await server.call('GET bin', server.host)).toEqual([])
    expect((await server.request(`POST bin/${id}/restore`, server.host)).status).toBe(404)
  })

  test.each(gameIds)('%s: a fighter comes back with their seat, notes and place, after a restart', async (gameId) => {
    const server = await launch()
    const { gm, hero, tokens } = await midFight(server, gameId)
    while (gm.pending) await gm.command('cancel', { pending: gm.pending.id })
    await gm.command('setNotes', { who: hero, text: 'Une dette' })
    const { history, ...before } = gm.view
    await gm.command('removeCharacter', { who: hero })
    while (gm.pending) await gm.command('answerAll', { pending: gm.pending.id })
    await server.close()

    const later = await launch({ data: server.data })
    later.shuffle('later')
    const back = await later.sit(tokens.gm)
    expect(back.view[`character:${hero}`]).toBeUndefined()
    while (!back.view[`character:${hero}`]) await back.command('undo')
    expect(back.view).toEqual({ ...before, history: expect.anything() })
  })
})
