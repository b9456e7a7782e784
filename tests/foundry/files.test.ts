// The layouts that hold Foundry's documents.
import { readFileSync } from 'node:fs'
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { evening, launch, refusal } from '../server/testing.ts'
import { campaign, converted, file, filesIn, fixtures, levelRequest, pack } from './testing.ts'

const system = 'foundryvtt-reve-de-dragon'
const thing = (name, _id = name) => ({ _id, name, type: 'objet', system: { encombrement: 1 } })
const names = ({ pieces }) => pieces.map(({ name }) => name)
const whole = async (layout) => [
  ...(await filesIn(`${fixtures}/${layout}/system`)),
  ...(await filesIn(`${fixtures}/${layout}/world`)),
]
const unreadable = (path) => ({ path, size: 2 ** 30, bytes: () => expect.unreachable(`${path} was read`) })

async function zipOf(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false })
  for (const { path, bytes } of files) await writer.add(path, new Uint8ArrayReader(new Uint8Array(await bytes())))
  return writer.close()
}

describe('a system and a world', () => {
  it.each(['level', 'yaml'])('read the same in the %s layout as in NeDB', async (layout) => {
    const [nedb, other] = [await converted(await whole('nedb')), await converted(await whole(layout))]
    expect(nedb.pieces).toHaveLength(18)
    expect(other.bundle).toEqual(nedb.bundle)
    expect(other.warnings).toEqual(nedb.warnings)
  })

  it('read the same from a zip, however large it is', async () => {
    const blob = new Blob([await zipOf([...(await whole('level')), file('system/icons/a.webp', 'RIFF')])])
    expect((await converted({ ...unreadable('Data.zip'), blob })).bundle).toEqual(
      (await converted(await whole('level'))).bundle,
    )
  })

  it.each(['nedb', 'level'])('never have their users, pictures or sounds read (%s)', async (layout) => {
    const files = (await whole(layout)).map((each) => (each.path.includes('users') ? unreadable(each.path) : each))
    const { skipped } = await converted(
      files,
      ['system/icons/a.webp', 'world/a.ogg', 'world/data/fog.db'].map(unreadable),
    )
    expect(skipped).toContainEqual(expect.stringMatching(/^users(\.db)?: Users, scenes/))
  })

  it('are left out if they are another game’s', async () => {
    const read = await converted(
      file('w/world.json', { title: 'Donjon', system: 'dnd5e' }),
      unreadable('w/data/items.db'),
    )
    expect(read.skipped).toEqual(['Donjon: It is made for another game (system dnd5e).'])
  })

  it('account for packs that are stale, undeclared or missing', async () => {
    const packs = [
      { name: 'tables', path: '/packs/tables.db' },
      { name: 'gone', label: 'Perdu', path: 'packs/gone' },
    ]
    const level = (await filesIn(`${fixtures}/level/system/packs/tables`)).map((each) => ({
      ...each,
      path: `m/packs/${each.path}`,
    }))
    const read = await converted(
      file('m/module.json', { id: 'm', packs }),
      level,
      unreadable('m/packs/tables.db'),
      unreadable('m/packs/old.db'),
      file('m/package.json', {}),
    )
    expect(names(read)).toEqual(['Au bord du gué'])
    expect(read.skipped).toEqual([
      expect.stringMatching(/^tables.db: It is the old copy/),
      'Perdu: This compendium is declared, but packs/gone is not among the files.',
      expect.stringMatching(/^old.db: The manifest does not declare it/),
    ])
  })

  it('are read without a manifest that is damaged', async () => {
    const read = await converted(file('s/system.json', '{"id": '), pack('s/packs/a.db', thing('Seau')))
    expect([names(read), read.skipped]).toEqual([['Seau'], [expect.stringMatching(/^system.json: .*line 1/)]])
  })
})

describe('NeDB', () => {
  it('takes the last line of an id, and honours deletions', async () => {
    const lines = [
      thing('Seau', 'a'),
      thing('Pot', 'b'),
      { $$indexCreated: {} },
      thing('Broc', 'a'),
      { _id: 'b', $$deleted: true },
    ]
    const read = await converted(pack('items.db', ...lines))
    expect([names(read), read.skipped]).toEqual([['Broc'], []])
  })

  it('names a broken line, and reads the rest', async () => {
    const text = [JSON.stringify(thing('Seau')), '{"name":"Pot","type":', '', '7', JSON.stringify(thing('Broc'))].join(
      '\r\n',
    )
    const read = await converted(file('a.db', `\uFEFF${text}`))
    expect([names(read), read.skipped]).toEqual([
      ['Broc', 'Seau'],
      ['Pot: Line 2 of a.db is damaged.', 'a.db:4: Line 4 of a.db is damaged.'],
    ])
  })

  it('keeps documents that have no id', async () => {
    expect(names(await converted(await filesIn(`${fixtures}/losses/pack-two-actors.db`)))).toEqual(['Essai', 'Essai 2'])
  })
})

describe('LevelDB', () => {
  const folder = () => filesIn(`${fixtures}/level/system/packs/bestiaire`)

  it.each([
    ['its table', /\.ldb$/],
    ['its manifest', /MANIFEST/],
    ['CURRENT', /CURRENT/],
  ])('is named as damaged without %s', async (_, lost) => {
    const read = await converted((await folder()).filter(({ path }) => !lost.test(path)))
    expect(read.skipped).toEqual([expect.stringMatching(/^bestiaire: This LevelDB database is damaged/)])
  })

  it('says when the database has dropped a damaged part', async () => {
    const files = (await folder()).map((each) =>
      each.path.endsWith('.log') ? file(each.path, Buffer.from([1, 2, 3, 4, 2, 0, 1, 9, 9])) : each,
    )
    const read = await converted(files)
    expect([read.pieces.length, read.skipped]).toEqual([4, [expect.stringContaining('documents may be missing')]])
  })

  it('is read by the server for a GM, who cannot name a file outside the copy', async () => {
    const server = await launch()
    const { gm } = (await evening(server)).tokens
    const { query, body } = levelRequest('system/packs/tables')
    const { records } = await server.call(`POST foundry/level${query}`, gm, body)
    expect(records.map(([key]) => key.split('!')[1]).sort()).toEqual(['tables', ...Array(3).fill('tables.results')])
    const answer = async (sizes, text) => (await server.request(`POST foundry/level?${sizes}`, gm, text)).body
    expect(await answer('CURRENT=10&../1.log=1', 'MANIFEST-1x')).toEqual(refusal('levelBroken'))
    expect(await answer('CURRENT=13', '../MANIFEST-1')).toEqual(refusal('levelBroken'))
    expect(await answer('CURRENT=99', 'MANIFEST-1')).toEqual(refusal('badMessage'))
  })
})

describe('loose files', () => {
  it('may hold one document, a list, lines, or an adventure', async () => {
    const adventure = {
      _id: 'x',
      name: 'Le gué',
      journal: [{ name: 'Prologue', pages: [] }],
      items: [thing('E')],
      actors: [],
    }
    const read = await converted(
      file('a.json', thing('A')),
      file('b.json', [thing('B')]),
      pack('c.json', thing('C'), thing('D')),
      pack('d.db', adventure),
    )
    expect(names(read)).toEqual(['A', 'B', 'C', 'D', 'E', 'Prologue'])
  })

  it('are each accounted for', async () => {
    const { skipped } = await converted(
      [
        file('a.png', 'x'),
        file('b.json', ''),
        file('c.json', { hello: 1 }),
        file('d.yml', 'a: 1\nb: [\n'),
        file('e.db', 'SQLite\nformat\n'),
      ],
      pack(
        'f.db',
        { name: 'Carte', walls: [] },
        { name: 'Fireball', type: 'spell', system: {}, _stats: { systemId: 'dnd5e' } },
      ),
      pack('g.db', { ...thing('Signe'), type: 'signedraconique', system: {}, _stats: { systemId: system } }),
    )
    expect(skipped.sort()).toEqual([
      'Carte: Scenes have no counterpart here.',
      'Fireball: It is made for another game (system dnd5e).',
      'Signe: No list takes documents of type “signedraconique”.',
      'a.png: It is not a Foundry document.',
      'b.json: This file is empty.',
      'c.json: It is not a Foundry document.',
      'd.yml: This YAML file is damaged, at line 3.',
      'e.db: This file is not a Foundry compendium: none of its lines can be read.',
    ])
  })

  it('are refused if none could hold a document', async () => {
    await expect(converted(file('w/a.png', 'x'))).rejects.toMatchObject({ code: 'foundryNothing' })
  })
})

it('gives a bundle that a campaign takes, or a reason, with any one value replaced', async () => {
  const lines = [
    'system/packs/objets',
    'system/packs/sorts-oniros',
    'system/packs/tables',
    'system/packs/bestiaire',
    'world/data/journal',
    'world/data/actors',
  ].flatMap((name) => readFileSync(`${fixtures}/nedb/${name}.db`, 'utf8').trim().split('\n'))
  const pathsIn = (value, path) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) => [
      [...path, key],
      ...pathsIn(child, [...path, key]),
    ])
  const places = lines.flatMap((line) => pathsIn(JSON.parse(line), []).map((path) => ({ line, path })))
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer(),
    fc.constantFrom('', '-', 'constructor', '1d0', 0.5, 'é'.repeat(30_000)),
  )
  const documents = fc
    .sample(fc.tuple(fc.constantFrom(...places), values), { seed: 1, numRuns: 400 })
    .map(([{ line, path }, value], at) => {
      const document = { ...JSON.parse(line), _id: `id${at}` }
      path.slice(0, -1).reduce((parent, key) => parent[key], document)[path.at(-1)] = value
      return document
    })
  const { pieces, skipped, bundle } = await converted(file('all.json', documents))
  expect(pieces.length + skipped.length).toBe(400)
  expect(campaign().bring(bundle).counts.added).toBeGreaterThan(100)
})
