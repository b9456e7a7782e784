import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { isRecord } from '../../src/engine/data.ts'
import { gameIds } from '../../src/games/index.ts'
import { readerOf } from './testing.ts'

/** What a block does not carry, besides how someone is faring: docs/stat-blocks.md says the same. `*` is any id. */
const notCarried = {
  all: 'id role hidden revealed tagline figureless house',
  'reve-de-dragon': `hands xp unassignedXp growth archetype freeXp ownSkills.*.xp ownSkills.*.archetype destiny morale
    exaltation dissolution stress readings modifiers halfDream spellXp spells.*.bonuses marks potions`,
  redon: 'equipped modifiers scars',
  lyonesse: 'aptitudes.*.ticks magic.ticks ageingOwed afterEffects',
  'terres-indecises': 'description experience wielded weapons.*.loaded',
  'sans-des': 'background experience inHand insights',
}

function without(value, [key, ...rest]) {
  if (!isRecord(value)) return value
  const entries = Object.entries(value).flatMap(([name, field]) => {
    if (key !== '*' && key !== name) return [[name, field]]
    return rest.length > 0 ? [[name, without(field, rest)]] : []
  })
  return Object.fromEntries(entries)
}

const thingCollections = ['weapons', 'spareArmour', 'items', 'belongings']

/** A block gives things new ids, and spells out the figures that a sheet may leave implied. */
function carried(game, character) {
  const paths = `${notCarried.all} ${notCarried[game.id]}`.split(/\s+/).concat(game.sheet.transient)
  const sheet = paths.reduce((left, path) => without(left, path.split('.')), JSON.parse(JSON.stringify(character)))
  // A spell that is on no list is a text, and no figure.
  if (game.id === 'reve-de-dragon' && sheet.spells)
    sheet.spells = Object.keys(sheet.spells).filter((id) => !sheet.spells[id].own)
  const sorted = (things) =>
    Object.values(things)
      .map((thing) => JSON.stringify(thing, Object.keys(flat(thing)).sort()))
      .sort()
  const flat = (thing) => Object.assign({}, thing, ...Object.values(thing).filter(isRecord))
  const extra = sheet.kind === 'creature' ? ['skills'] : game.id === 'terres-indecises' ? ['ownSkills'] : []
  for (const field of [...thingCollections, ...extra]) if (sheet[field]) sheet[field] = sorted(sheet[field])
  if (game.id === 'lyonesse') {
    for (const id of ['strength', 'dexterity', 'resistance', 'movement', 'perception'])
      sheet.aptitudes[id] ??= { rank: 1 }
  }
  if (game.id === 'terres-indecises') {
    for (const id of ['power', 'vitality', 'initiative', 'deftness', 'wits']) sheet.characteristics[id] ??= 0
  }
  return { ...sheet, purse: sheet.purse ?? 0 }
}

describe.each(gameIds)('a sheet of %s, printed as a block', async (id) => {
  const { game, context, reader } = await readerOf(id)
  const sheetOf = (sheet) => game.sheet.schema.parse({ name: 'Aubin', ...sheet, id: 'someone' })
  const examples = await Promise.all(['fr', 'en'].map((language) => game.example(language)))

  function drawn(seed) {
    const { name, draft } = game.creation.random(seededDice(seed), context, 'fr')
    return sheetOf({ ...game.creation.build(game.creation.draft.parse(draft), context), name })
  }

  function expectSame(character, language) {
    const text = reader.print(character, language)
    const back = reader.read(text, language)
    expect(back.warnings, text).toEqual([])
    expect(carried(game, back.character), text).toEqual(carried(game, character))
    expect(reader.edit(character, text, language), text).toEqual({ character, warnings: [] })
  }

  it.each(['fr', 'en'])('reads back the same in %s, for every template and example', (language) => {
    const sheets = [
      ...Object.values(game.sheet.templates),
      ...examples.flatMap(({ characters }) => characters.map(({ sheet }) => sheet)),
    ]
    for (const sheet of sheets) expectSame(sheetOf(sheet), language)
  })

  it('reads back the same for random characters', () => {
    const property = fc.property(fc.nat(), fc.constantFrom('fr', 'en'), (seed, language) =>
      expectSame(drawn(seed), language),
    )
    fc.assert(property, { seed: 20, numRuns: 25 })
  })

  it('keeps any name, and those of ordinary things, even if they look like figures', () => {
    const words = [
      'Force',
      '12',
      'd6',
      'Épée',
      'et',
      'niv',
      '+2',
      ',',
      ':',
      '(',
      ')',
      '.',
      '«',
      '"',
      'kg',
      'Sorts',
      'x3',
      '*',
      'du',
      'roi',
      'II',
      '-',
    ]
    const names = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(' '))
    const property = fc.property(names, names, fc.constantFrom('fr', 'en'), (name, thing, language) => {
      const luggage =
        id === 'reve-de-dragon'
          ? { items: { one: { name: thing, quantity: 2 } } }
          : { belongings: { one: { name: thing, count: 2 } } }
      expectSame(sheetOf({ name, ...luggage }), language)
    })
    fc.assert(property, { seed: 20, numRuns: 50 })
  })
})
