import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Sqlite } from '../../src/store/database/sqlite.ts'
import { png } from '../../src/table/testing.ts'
import { evening, launch, partsOf, refusal, tempFolder } from './testing.ts'

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')
const addressOf = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`
const [map, plan] = [png(800, 600, 1), png(640, 480, 2)]

async function withPictures(options = {}) {
  const server = await launch(options)
  const ours = await evening(server)
  const upload = (name, bytes) =>
    server.request(`POST pictures?name=${encodeURIComponent(name)}`, ours.tokens.gm, bytes)
  const fetched = (bytes, token = ours.tokens.gm) => server.request(`GET pictures/${hashOf(bytes)}`, token)
  /** The hashes that a backup made now would hold. */
  async function stored() {
    const sqlite = new Sqlite((await server.call('POST backups', server.host)).file)
    const rows = sqlite.all('SELECT hash FROM pictures ORDER BY hash')
    sqlite.close()
    return rows.map(({ hash }) => hash)
  }
  return { server, ...ours, upload, fetched, stored }
}

describe('a picture', () => {
  test('is stored once, under a free name, and no player hears of it', async () => {
    const { gm, player, upload, fetched, stored } = await withPictures()
    const names = []
    for (const [name, bytes] of [
      ['maps/Carte.png', map],
      ['carte.PNG', map],
      ['carte.png', plan],
      ['carte.png', plan],
      ['copie [1].png', map],
    ])
      names.push((await upload(name, bytes)).body.name)
    expect(names).toEqual(['Carte.png', 'Carte.png', 'carte-2.png', 'carte-2.png', 'copie -1-.png'])
    await gm.news()
    expect(partsOf(gm.view, 'picture')).toHaveLength(3)
    expect(partsOf(gm.view, 'picture')[0]).toMatchObject({ hash: hashOf(map), size: 40, width: 800, height: 600 })
    expect(await fetched(map)).toEqual({ status: 200, body: map })
    expect(await stored()).toEqual([hashOf(map), hashOf(plan)].sort())
    expect(await player.news()).toEqual([])
  })

  test.each([
    ['an empty file', new Uint8Array(), 400, refusal('notAPicture')],
    ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 400, refusal('notAPicture')],
    ['a GIF', Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), 400, refusal('notAPicture')],
    ['a header cut short', map.slice(0, 20), 400, refusal('notAPicture')],
    ['no pixels', png(0, 10), 400, refusal('notAPicture')],
    ['too many', png(5001, 10), 400, refusal('pictureTooWide', { width: 5001, height: 10, limit: 5000 })],
    [
      'too many bytes',
      png(10, 10, 0, 5 * 2 ** 20 + 1),
      413,
      refusal('pictureTooLarge', { limit: 5, also: { key: 'file.size', params: { size: 5.1 } } }),
    ],
  ])('is refused for %s, and nothing changes', async (_what, bytes, status, body) => {
    const { gm, upload, stored } = await withPictures()
    expect(await upload('carte.png', bytes)).toEqual({ status, body })
    expect([await gm.news(), await stored()]).toEqual([[], []])
  })

  test('frees its bytes with its last name, or with its campaign', async () => {
    const { server, id, gm, upload, stored } = await withPictures()
    for (const [name, bytes] of Object.entries({ a: map, b: map, c: plan })) await upload(name, bytes)
    await gm.news()
    const remove = (name) =>
      gm.command('removePicture', { id: partsOf(gm.view, 'picture').find((each) => each.name === name).id })
    await remove('a')
    expect(await stored()).toHaveLength(2)
    await remove('b')
    expect(await stored()).toEqual([hashOf(plan)])
    await server.call(`DELETE campaigns/${id}`, server.host)
    await server.call(`DELETE bin/${id}`, server.host)
    expect(await stored()).toEqual([])
  })

  test('travels in the campaign’s file, which is checked', async () => {
    const { server, id, upload, fetched } = await withPictures()
    await upload('carte.png', map)
    await upload('plan.png', plan)
    const file = await server.call(`GET campaigns/${id}/file`, server.host)
    const { token } = await server.call('POST campaigns/import', server.host, file)
    expect([(await fetched(map, token)).body, (await fetched(plan, token)).body]).toEqual([map, plan])
    for (const [text, cause] of [
      [undefined, 'campaignPictureMissing'],
      [file.pictures[hashOf(plan)], 'campaignPictureDamaged'],
      ['<svg>', 'campaignPictureDamaged'],
    ]) {
      const spoiled = { ...file, pictures: { ...file.pictures, [hashOf(map)]: text } }
      expect((await server.request('POST campaigns/import', server.host, spoiled)).body).toEqual(
        refusal(cause, { name: 'carte.png' }),
      )
    }
    expect(await server.call('GET campaigns', server.host)).toHaveLength(2)
  })
})

test('what was shown travels in the campaign’s file, with its markers', async () => {
  const { server, id, gm, upload } = await withPictures()
  await upload('carte.png', map)
  await gm.command('addPage', { id: 'gue', title: 'Le gué', text: '# Eau\n\n| a |\n|-|\n| *b* |\n\n1. ![[carte.png]]' })
  for (const what of [{ picture: 'carte.png' }, { page: 'gue' }]) await gm.command('show', { what })
  const shown = partsOf(gm.view, 'shown').find(({ content }) => content.kind === 'picture').id
  await gm.command('addMarker', { shown, who: 'aude', x: 0, y: 1 })
  const file = await server.call(`GET campaigns/${id}/file`, server.host)
  const { view } = await server.sit((await server.call('POST campaigns/import', server.host, file)).token)
  expect(partsOf(view, 'shown')).toHaveLength(2)
  for (const part of partsOf(gm.view, 'shown')) expect(view[`shown:${part.id}`]).toEqual(part)
})

test('pointing reaches those who have the picture, from those who have it, and is not stored', async () => {
  const { server, id, gm, player, seat, upload } = await withPictures()
  await upload('carte.png', map)
  await gm.command('show', { what: { picture: 'carte.png' }, to: ['gm'] })
  const [{ id: shown }] = partsOf(gm.view, 'shown')
  async function heardWhenPointing(client) {
    await Promise.all([gm.news(), player.news()])
    client.send({ type: 'point', shown, x: 0.25, y: 1 })
    const own = await client.news()
    return [own, await (client === gm ? player : gm).news()]
  }
  const pointed = (seat) => [{ type: 'pointed', shown, x: 0.25, y: 1, seat }]
  expect(await heardWhenPointing(gm)).toEqual([pointed('gm'), []])
  expect(await heardWhenPointing(player)).toEqual([[], []])
  await gm.command('show', { what: { picture: 'carte.png' }, to: [seat] })
  const file = await server.call(`GET campaigns/${id}/file`, server.host)
  expect(await heardWhenPointing(player)).toEqual([pointed(seat), pointed(seat)])
  expect(await server.call(`GET campaigns/${id}/file`, server.host)).toEqual(file)
})

describe('a portrait', () => {
  async function leanSeat(server, token) {
    const client = await server.connect()
    await client.exchange({ type: 'hello', token, lean: true }, 'welcome')
    return client
  }

  test('is a hash in a lean view, and whole in any other', async () => {
    const { server, gm, player, tokens, fetched, stored } = await withPictures()
    const lean = await leanSeat(server, tokens.player)
    await player.command('setPortrait', { who: 'aude', image: addressOf(plan) })
    await player.command('setPortrait', { who: 'aude', image: addressOf(map) })
    await lean.news()
    expect([lean.view['portrait:aude'], player.view['portrait:aude']]).toEqual([hashOf(map), addressOf(map)])
    expect((await server.sit(tokens.player)).view['portrait:aude']).toBe(addressOf(map))
    expect((await gm.query({ type: 'viewAs' })).result.view['portrait:aude']).toBe(addressOf(map))
    expect((await fetched(map, tokens.player)).body).toEqual(map)
    expect(await stored()).toEqual([hashOf(map)])
    await player.command('setPortrait', { who: 'aude', image: null })
    expect([player.view['portrait:aude'], await stored()]).toEqual([undefined, []])
  })

  test('of the first release joins the pictures, from its database or its file', async () => {
    const read = (name) => JSON.parse(readFileSync(`tests/stored/format-1/${name}`, 'utf8'))
    const file = read('redon.campaign.json')
    const bytes = new Uint8Array(Buffer.from(file.entities['portrait:id1'].split(',')[1], 'base64'))
    const data = tempFolder()
    copyFileSync('tests/stored/format-1/paravent.db', join(data, 'paravent.db'))
    const server = await launch({ data })
    const imported = await server.call('POST campaigns/import', server.host, file)
    for (const token of [read('seats.json').redon.tokens[0], imported.token]) {
      expect((await leanSeat(server, token)).view['portrait:id1']).toBe(hashOf(bytes))
      expect((await server.sit(token)).view['portrait:id1']).toBe(file.entities['portrait:id1'])
      expect(await server.call(`GET pictures/${hashOf(bytes)}`, token)).toEqual(bytes)
    }
  })
})
