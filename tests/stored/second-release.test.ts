// What 0.2.0 began to store. The values are those that `fixtures/campaign.js` gave it.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { loadGame, playScene, translator, wordingOf } from '../../src/index.ts'
import { readAdventure } from '../../src/table/adventure/reading/read.ts'
import { readCsv } from '../../src/table/files/csv/read.ts'
import { readPack } from '../../src/table/files/packs.ts'
import { jsonOf } from '../cli/testing.ts'
import { launch, partsOf, tempFolder } from '../server/testing.ts'
import { dataFolderOf, here, read, seatsOf } from './testing.ts'

const format = 'format-3'
const plan = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const ring = { entry: { name: 'Bague ternie' }, secret: 'Elle ouvre la vanne.', trueName: 'Sceau du passeur' }
const named = (view, kind, name) => partsOf(view, kind).find((part) => (part.title ?? part.name) === name)

const newLists = {
  'reve-de-dragon': 'meditation cellName container vehicle gem recipe dish game book tarot syllables'.split(' '),
  redon: ['ware', 'thing'],
  lyonesse: ['ware', 'thing'],
  'terres-indecises': ['ware', 'thing'],
  'sans-des': ['ware', 'thing'],
}

describe.each(seatsOf(format))('%s', (gameId, { tokens }) => {
  const item = gameId === 'reve-de-dragon' ? 'item' : 'thing'
  const adventure = `${here}/${format}/${gameId}.adventure.zip`

  function expectLists(content) {
    for (const kind of newLists[gameId]) expect(content[kind].own.entry.name, kind).toBe('Fait maison')
    expect(content[item]).toMatchObject({ ring: { ...ring, backstage: true }, unseen: { backstage: true } })
    expect(content.template.own.retired).toBe(true)
  }

  async function expectStory(server, token) {
    const gm = await server.sit(token)
    const { view } = gm
    const mill = named(view, 'page', 'Moulin')
    expect(mill).toMatchObject({ format: 'markdown', parent: named(view, 'page', 'Nuit').id })
    expect(mill.text).toContain('```encounter Sous la roue\n2 Rat du moulin\n```')
    expect(named(view, 'character', 'Gauvard')).toMatchObject({ role: 'neutral', hidden: true, figureless: true })
    expect(view.groups).toMatchObject([{ members: ['scout'], private: true, ahead: 60, met: ['hermit'] }])
    expect(partsOf(view, 'fight')[0].fighters).toHaveProperty([named(view, 'character', 'Rat du moulin').id])
    // Sans dés asks nothing in the middle of a command.
    expect(partsOf(view, 'pending')).toHaveLength(gameId === 'sans-des' ? 0 : 1)
    expectLists(view.content)

    const { content, markers } = named(view, 'shown', 'Le plan')
    expect(Object.values(markers)).toMatchObject([{ x: 0.25 }, { x: 0.75, y: 0.5, label: 'Le piège', hidden: true }])
    const picture = await fetch(`${server.url}api/pictures/${content.hash}`, {
      headers: { authorization: `Bearer ${token}` },
    })
    expect(Buffer.from(await picture.arrayBuffer()).toString('base64')).toBe(plan)

    const again = await gm.attempt('handOver', { page: mill.id, lines: [{ key: '1 bague ternie', name: 'Bague' }] })
    expect(again.refusal.key).toBe('refusal.alreadyHanded')
    expect((await gm.query({ type: 'formerSeats' })).result).toMatchObject([{ name: 'De passage' }])
    const pages = [{ key: 'ford', title: 'Nuit', text: 'On arrive à l’aube.' }]
    expect(await server.call('POST bundle', token, { pages })).toMatchObject({ counts: { added: 0, updated: 1 } })
  }

  test('the database keeps the story, and each player knows what they did', async () => {
    const server = await launch({ data: dataFolderOf(format) })
    const [holder, other] = [await server.sit(tokens[1]), await server.sit(tokens[2])]
    expect(JSON.stringify(partsOf(holder.view, 'shown'))).toContain('La roue tourne sans eau.')
    expect(JSON.stringify(other.messages)).not.toContain('La roue tourne')
    expect(holder.view.content[item].ring).toMatchObject({ entry: ring.entry, description: 'Un sceau effacé.' })
    for (const { view, messages } of [holder, other]) {
      expect(Object.values(named(view, 'shown', 'Le plan').markers)).toMatchObject([{ x: 0.25, y: 0.5 }])
      expect(JSON.stringify(messages)).toContain('Enfarinée')
      expect(JSON.stringify(messages)).not.toMatch(/Gauvard|Le piège|Clé cachée|Sceau du|la vanne|Le meunier|L’ermite/)
    }
    await expectStory(server, tokens[0])
  })

  test('so does the campaign’s file', async () => {
    const server = await launch()
    const { token } = await server.call('POST campaigns/import', server.host, read(format, `${gameId}.campaign.json`))
    await expectStory(server, token)
  })

  test('the pack has the new lists, and the spreadsheet the same weapon', async () => {
    const game = await loadGame(gameId)
    const { content } = readPack(read(format, `${gameId}.content.json`), game)
    expectLists(content)
    const list = game.content.find(({ kind }) => kind === 'weapon')
    const ts = [translator('fr', await wordingOf('fr', game))]
    const sheet = readCsv(read(format, `${gameId}.weapons.csv`), { game, content: {}, list, ts, newId: () => 'new' })
    expect(sheet).toMatchObject({ content: { weapon: { own: content.weapon.own } }, warnings: [] })
  })

  test('the adventure’s archive has its pages, picture, people and entries', async () => {
    const bytes = readFileSync(adventure)
    const picked = [{ path: 'a.zip', size: bytes.length, bytes: async () => bytes }]
    const { adventure: found, leftOut } = await readAdventure(await loadGame(gameId), picked)
    expect(leftOut).toEqual([])
    expect(found).toMatchObject({
      pages: [{ title: 'Nuit' }, { title: 'Moulin', parent: found.pages[0].key }],
      characters: [{ sheet: { name: 'Gauvard', tagline: 'Le bourgmestre' }, notes: 'Il a payé le passeur.' }],
      content: { [item]: { ring }, template: { rat: { entry: { name: 'Rat du moulin' } } } },
    })
    expect(found.pages[1].text).toContain('> [!secret]\n> Le meunier est le passeur.')
    expect(found.pictures.map(({ bytes }) => Buffer.from(bytes).toString('base64'))).toEqual([plan])
  })

  test('the scene rolls the dice that it lists, and tells its story', async () => {
    const scene = parse(read(format, `${gameId}.scene.yaml`))
    const { table, entries } = playScene(await loadGame(gameId), scene)
    const rolled = entries.flatMap(({ events }) => events).flatMap(({ faces = [] }) => faces)
    const listed = [scene.opening, ...scene.commands].flatMap((command) => command?.dice ?? [])
    expect(rolled.join()).toContain(listed.join())
    expect(entries.at(-1).events).toMatchObject([{ type: 'shown', title: 'Moulin', what: 'page' }])
    expect(table.view('gm')['character:mayor']).toMatchObject({ name: 'Gauvard', hidden: true })
  })
})

describe('Rêve de Dragon', () => {
  const path = `${here}/${format}/reve-de-dragon`

  test('a sheet of version 2 keeps its bag, vehicle, follower, tail, sign and study', async () => {
    expect(JSON.parse(read(format, 'reve-de-dragon.character.json')).gameVersion).toBe(2)
    const { character } = await jsonOf(`sheet ${path}.character.json`)
    const itemOf = (link) => Object.entries(character.items).find(([, { entry }]) => entry === link)
    expect(itemOf('gem:own')[1].inside).toBe(itemOf('container:own')[0])
    expect(itemOf('vehicle:own')[1]).toMatchObject({ capacity: 20, vehicle: { resistance: 9, structure: 6 } })
    expect(character).toMatchObject({ name: 'Aubin', retinue: { miller: 'follower' }, studies: { own: {} } })
    expect(Object.values(character.marks)).toMatchObject([{ kind: 'tail', acts: { water: { checks: 1 } } }])
    expect(Object.values(character.signs)).toMatchObject([{ difficulty: -3 }])
  })

  test('an adventure’s folder reads as its archive does', async () => {
    const folder = await jsonOf(`adventure ${path}.adventure --game reve-de-dragon`)
    expect(folder).toMatchObject({ pictures: ['plan.png'], characters: [{ name: 'Gauvard' }], unresolved: [] })
    expect(folder).toEqual(await jsonOf(`adventure ${path}.adventure.zip --game reve-de-dragon`))
  })

  test('the backup is restored whole, for the same seats', async () => {
    const data = tempFolder()
    expect(await jsonOf(`restore ${here}/${format}/backup.db --data ${data}`)).toMatchObject({ campaigns: 1 })
    const server = await launch({ data })
    const [[, { id, tokens }]] = seatsOf(format)
    const stored = JSON.parse(read(format, 'reve-de-dragon.campaign.json'))
    const { entities, journal, pictures } = stored
    expect(await server.call(`GET campaigns/${id}/file`, server.host)).toMatchObject({ entities, journal, pictures })
    expect((await server.sit(tokens[1])).view.settings).toMatchObject({ drawMarks: true, healingByDawns: true })
  })
})
