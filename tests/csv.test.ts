import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { jsonSchemaOf } from '../src/engine/json-schema.ts'
import { languages, translator } from '../src/engine/words/translate.ts'
import { gameIds, gameTitle, loadGame } from '../src/games/index.ts'
import { wordingOf } from '../src/index.ts'
import { listsOf } from '../src/table/campaign/lists/lists.ts'
import { readCsv } from '../src/table/files/csv/read.ts'
import { writeCsv } from '../src/table/files/csv/write.ts'

async function spreadsheetsOf(id) {
  const game = await loadGame(id)
  const strict = (key) => expect.fail(`No wording: ${key}`)
  const ts = await Promise.all(languages.map(async (each) => translator(each, await wordingOf(each, game), strict)))
  const listOf = (kind) => listsOf(game).find((list) => list.kind === kind)
  const read = (kind, text) => {
    let ids = 0
    const { content, warnings } = readCsv(text, {
      game,
      content: {},
      list: listOf(kind),
      ts,
      newId: () => `new${++ids}`,
    })
    const entries = Object.fromEntries(Object.entries(content[kind]).map(([key, { entry }]) => [key, entry]))
    return { entries, warnings: warnings.map((warning) => ts[1](warning)) }
  }
  return { game, ts, listOf, read }
}

const games = Object.fromEntries(await Promise.all(gameIds.map(async (id) => [id, await spreadsheetsOf(id)])))
const awkward = ['12/24', '=1+1', "'x", '-', 'a;b,"c"', 'deux\nlignes', 'Total', 'oui', '007', 'Épée', '{a}', '[b]']

/** Any value that a schema may take. */
function valuesOf(schema, idsOf) {
  const { anyOf, ...outer } = schema
  if (anyOf) return fc.oneof(...anyOf.map((form) => valuesOf({ ...outer, ...form }, idsOf)))
  const { type, among, minimum = 0, maximum = 9, items, properties, propertyNames, additionalProperties } = schema
  if (type === 'null') return fc.constant(null)
  if (type === 'boolean') return fc.boolean()
  if (type === 'array') {
    const lengths = { minLength: schema.minItems ?? 0, maxLength: Math.min(schema.maxItems ?? 3, 3) }
    return fc.array(valuesOf({ among, ...items }, idsOf), lengths)
  }
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => [key, valuesOf(field, idsOf)])
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true })
  }
  if (type === 'object') {
    const keys = propertyNames.enum ?? (among ? idsOf(among) : ['bite', 'k1', 'k2'])
    return fc.dictionary(fc.constantFrom(...keys), valuesOf(additionalProperties, idsOf), {
      maxKeys: 3,
      noNullPrototype: true,
    })
  }
  if (schema.enum || type === 'string') {
    const values = schema.enum ?? schema.examples ?? (among ? idsOf(among) : awkward)
    // A list that ships empty has no entry to name.
    return values.length > 0 ? fc.constantFrom(...values) : fc.constant(undefined)
  }
  const whole = fc.integer({ min: Math.ceil(minimum), max: Math.min(maximum, 2000) })
  return type === 'integer' ? whole : whole.map((value) => Math.max(minimum, value / 8))
}

describe.each(gameIds)('%s', async (id) => {
  const { game, ts, listOf, read } = games[id]
  const cast = (await game.example('fr')).characters.map(({ sheet }) => game.sheet.schema.parse({ id: 'x', ...sheet }))

  /** Entries that a GM might add: sheets saved from the example campaign, or anything that the list takes. */
  function additionsTo(list) {
    if (list.kind === 'template') return cast.map(({ id: _, name, ...sheet }) => ({ name, sheet }))
    const values = valuesOf(jsonSchemaOf(list.schema), (kind) => Object.keys(listOf(kind).entries))
    return fc
      .sample(values, { seed: 7, numRuns: list.fixed ? 0 : 30 })
      .flatMap((entry) => list.schema.safeParse({ name: 'Mien', ...entry }).data ?? [])
  }

  it.each(listsOf(game).map((list) => [list.kind, list]))(
    'sends %s to flat columns and back unchanged',
    (kind, list) => {
      const added = Object.fromEntries(additionsTo(list).map((entry, index) => [`own${index}`, { entry }]))
      const source = { game, content: { [kind]: added } }
      const expected = Object.fromEntries(list.offered(source).map(([key, entry]) => [key, list.schema.parse(entry)]))
      for (const t of ts) {
        const text = writeCsv(t, source, list)
        expect(read(kind, text)).toEqual({ entries: expected, warnings: [] })
        const cells = Papa.parse(text).data.flat()
        expect(cells.filter((cell) => /^[[{]("|\{|[\]}]$)|^[=@]|^\d+\/\d+$/.test(cell))).toEqual([])
      }
    },
  )

  it('heads the columns of its own lists with words alone', () => {
    const headers = ts.flatMap((t) =>
      listsOf(game).map((list) => writeCsv(t, { game, content: {} }, list).split('\r\n')[0]),
    )
    expect(headers.filter((row) => row.includes('['))).toEqual([])
  })

  const released = JSON.parse(readFileSync(`tests/fixtures/csv/format-1/${id}.json`, 'utf8'))
  it.each(Object.entries(released))('reads %s as the first release exported it', (kind, { entries, fr, en }) => {
    for (const text of [fr, en]) expect(read(kind, text)).toMatchObject({ entries, warnings: [] })
  })
})

const blunderbuss = { mode: 'ranged', class: 'heavy', damage: ['piercing'], range: 10, shots: 2 }

it.each([
  ['reve-de-dragon', 'weapon', 'Nom;Dégâts\nEspadon;4', { damage: 4 }],
  ['reve-de-dragon', 'weapon', 'Nom;compétence\nSabre;Épée à une main', { skill: 'sword1' }],
  [
    'reve-de-dragon',
    'weapon',
    'Nom;+dom;Force;Enc\nClaymore;4/5;13/12;2',
    { damage: 4, twoHandedDamage: 5, strength: 13, twoHandedStrength: 12, encumbrance: 2 },
  ],
  [
    'reve-de-dragon',
    'creature',
    'Nom;Taille;Vie;Compétence 1 / nature;Compétence 1 / caractéristique;Compétence 1 / niveau\nChien;6;9;morsure;11;3',
    { characteristics: { size: 6 }, maxLife: 9, skills: { bite: { kind: 'bite', level: 3 } } },
  ],
  [
    'reve-de-dragon',
    'template',
    'Nom;Force;Esquive\nColosse;15;2',
    { sheet: { characteristics: { strength: 15 }, skills: { dodge: 2 } } },
  ],
  [
    'redon',
    'weapon',
    'Nom;Dégâts;Mains;Prix\nEspadon;2D+4;à deux mains;30',
    { dice: 2, sides: 6, bonus: 4, hands: 'two', price: 30 },
  ],
  ['lyonesse', 'weapon', 'Nom;Dégâts;Mains;Prix\nÉpieu;D8;1;3', { die: 'd8', twoHanded: false, price: 3 }],
  [
    'terres-indecises',
    'weapon',
    'Nom;Mode;Classe;Dégâts;Portée;Tirs;Prix\nTromblon rouillé;à distance;lourde;perforant;10;2;35',
    { price: 35, profiles: [blunderbuss] },
  ],
  [
    'terres-indecises',
    'weapon',
    'Nom;Classe;Dégâts;Mode 2\nVouge;léger;tranchant, perforant;tir',
    { profiles: [{ class: 'light', damage: ['slashing', 'piercing'] }, { mode: 'ranged' }] },
  ],
  ['sans-des', 'weapon', '\x1b[1mNom\x1b[0m;Dégâts\n\x1b[1;32mFléau\x1b[m\x1b[K;6', { name: 'Fléau', bonus: 6 }],
  ['reve-de-dragon', 'template', 'Nom;Dague (compétences)\nApache;3', { sheet: { skills: { dagger: 3 } } }],
  ['reve-de-dragon', 'template', 'Nom;Dague [sheet.skills.dagger]\nApache;3', { sheet: { skills: { dagger: 3 } } }],
  ['sans-des', 'weapon', 'Nom;Dégâts;Poids\nFléau;6;2,5', { bonus: 6, weight: 2.5 }],
])('%s reads a %s in its players’ words: %j', (id, kind, text, entry) => {
  const { entries, warnings } = games[id].read(kind, text)
  expect([Object.values(entries), warnings]).toMatchObject([[entry], []])
})

it('refuses dice where the game wants a figure, and warns of a speed that has become a date', () => {
  const { read } = games['reve-de-dragon']
  expect(() => read('weapon', 'Nom;Dégâts\nEspadon;2D+4')).toThrow(/csvCell.*Dégâts.*notNumber/)
  expect(() => read('creature', 'Nom;Taille;Compétence 1 / nature\nChien;6;morsure')).toThrow(
    'Compétence 1 / caractéristique',
  )
  expect(read('creature', 'Nom;Taille;Vitesse\nChien;6;déc-24').warnings).toEqual([
    expect.stringContaining('looks like a date'),
  ])
})

it.each(gameIds)('docs/csv.md has a list of weapons that %s imports whole', (id) => {
  const [, after] = readFileSync('docs/csv.md', 'utf8').split(`\n${gameTitle(id)}:\n\n\`\`\`csv\n`)
  const { entries, warnings } = games[id].read('weapon', after.split('```')[0])
  expect([Object.keys(entries), warnings]).toEqual([['new1'], []])
})
