import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { contextOf } from '../../../engine/entities.ts'
import { bareEntities } from '../../../table/campaign/new-entities.ts'
import { game } from '../index.ts'
import { tableOf } from '../testing.ts'
import { draftSchema, priceOf, review, upbringing } from './creation.ts'
import { randomCharacter } from './random.ts'

const contextWith = (settings = {}) => contextOf(bareEntities(game, { settings }))
const draft = (changes = {}) => draftSchema.parse({ background: 6, trade: { kind: 'sailor' }, ...changes })
const spent = (changes, settings?) => review(draft(changes), contextWith(settings)).budgets[0].spent
const faults = (changes, settings?) =>
  review(draft(changes), contextWith(settings)).faults.map(({ label }) => label.key.replace('fault.', ''))

const maelis = {
  gifts: ['bow', 'care'],
  aptitudes: {
    ...{ strength: 'd6', dexterity: 'd8', resistance: 'd8', movement: 'd6', perception: 'd4' },
    ...{ sword: 'd10', shield: 'd6', eloquence: 'd4', trade: 'd6', bow: 'd6', care: 'd4', feint: 'd4' },
  },
  resources: { body: 3, wits: 2, heart: 1 },
}

function create(changes, dice = []) {
  const t = tableOf({})
  const events = t.send('createCharacter', { id: 'a', name: 'A', draft: draft(changes) }, dice)
  return { t, events }
}

describe('LYO-09 background', () => {
  it.each([
    [1, 'low', 102, 1],
    [3, 'low', 102, 1],
    [4, 'middle', 106, 2],
    [8, 'middle', 106, 2],
    [9, 'high', 110, 3],
    [10, 'high', 110, 3],
  ])('a %i is %s: %i points and %i aptitudes', (face, background, points, gifts) => {
    expect(upbringing(face)).toEqual({ background, points, gifts })
  })

  it('wants the roll, and no more free aptitudes than it gives', () => {
    expect(faults({ background: null })).toEqual(['noBackground'])
    expect(faults({ background: 1, gifts: ['bow', 'care'] })).toEqual(['tooManyGifts'])
    expect(faults({ gifts: ['strength'] })).toEqual(['notAGift'])
  })

  it('refuses overspending, and creates nobody', () => {
    const args = { name: 'A', draft: draft({ ...maelis, resources: { body: 4, wits: 2, heart: 1 } }) }
    expect(tableOf({}).refusal('createCharacter', args)).toBe('creationFault')
  })
})

describe('LYO-10 trade, nationality, age', () => {
  it('gives the trade at d4-1, and wants one', () => {
    expect(create({ trade: { name: 'Cooper' } }).t.die('a', 'trade')).toBe('d4-1')
    expect(faults({ trade: {} })).toEqual(['noTrade'])
    expect(faults({ nationality: 'atlantis' })).toEqual(['unlisted'])
  })

  it('goes through the ageing steps already passed, down to d4-1 at worst', () => {
    expect(create({ age: 49, aptitudes: { strength: 'd8' } }).events.sides).toEqual([])
    const { t } = create({ age: 57, aptitudes: { strength: 'd8', resistance: 'd4' } }, [2, 1, 5])
    expect([t.die('a', 'strength'), t.die('a', 'resistance'), t.sheet('a').status]).toEqual(['d4', 'd4-1', 'active'])
  })

  it('gives the aptitudes that the GM has attached to a trade', () => {
    const t = tableOf({})
    t.send('setContent', { kind: 'trade', id: 'hunter', entry: { name: 'Hunter', grants: ['bow'] } })
    t.send('createCharacter', { id: 'a', name: 'A', draft: draft({ trade: { kind: 'hunter' } }) })
    expect(t.die('a', 'bow')).toBe('d4-1')
  })
})

describe('LYO-11 buying aptitudes', () => {
  const row = (id, changes?) => [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => priceOf(contextWith(), draft(changes), id, rank))

  it('has two rows of prices', () => {
    expect(row('care')).toEqual([10, 14, 16, 18, 20, 22, 30, 40])
    for (const held of [row('stealth'), row('trade'), row('care', { gifts: ['care'] })])
      expect(held).toEqual([0, 4, 6, 8, 10, 12, 20, 30])
  })

  it('gives combat at d4 with a speciality', () => {
    expect(spent({ aptitudes: { combat: 'd4' } })).toBe(4)
    expect(spent({ aptitudes: { combat: 'd4', sword: 'd6', flail: 'd8' } })).toBe(14)
  })

  it.each([
    [{ strength: 'd10', stealth: 'd30' }, {}, []],
    [{ strength: 'd12' }, {}, ['tooHigh']],
    [{ combat: 'd6' }, {}, ['tooHigh']],
    [{ sword: 'd4' }, {}, ['tooLow']],
    [{ sword: 'd20' }, { creationMaxDie: 'd12' }, ['tooHigh']],
    [{ sword: 'd20' }, { creationMaxDie: 'd20' }, []],
  ])('judges %j with %j', (aptitudes, settings, expected) => {
    expect(faults({ aptitudes }, settings)).toEqual(expected)
  })

  it.each([
    ['unheld', 14],
    ['personal', 24],
    ['natural', 24],
  ])('prices a given care d8 and strength d6 by the rows "%s"', (purchaseRows, total) => {
    expect(spent({ gifts: ['care', 'bow'], aptitudes: { care: 'd8', strength: 'd6' } }, { purchaseRows })).toBe(total)
  })
})

describe('LYO-12 buying resources', () => {
  it('costs 4 a point, up to 5 each', () => {
    expect(spent({ resources: { body: 5, wits: 5 } })).toBe(40)
    expect(draftSchema.safeParse({ resources: { body: 6 } }).success).toBe(false)
  })

  it('makes Maelis for 106 points, with a full pool', () => {
    expect([spent(maelis), faults(maelis)]).toEqual([106, []])
    const { t } = create(maelis)
    expect(['combat', 'sword', 'stealth', 'feint'].map((id) => t.die('a', id))).toEqual(['d4', 'd10', 'd4-1', 'd4'])
    expect(t.sheet('a')).toMatchObject({ pool: 6, background: 'middle' })
  })
})

it('LYO-46 starts a magician at level 1, for nothing', () => {
  expect(create({ trade: { kind: 'magician' } }).t.sheet('a').magic).toEqual({ level: 1, ticks: 0, spells: {} })
  expect(create({}).t.sheet('a').magic).toBeNull()
})

it.each([{}, { purchaseRows: 'natural' }, { purchaseRows: 'personal', creationMaxDie: 'd12' }])(
  'draws legal characters that spend nearly all their points, with %j',
  (settings) => {
    const [die, context] = [seededDice('creation'), contextWith(settings)]
    for (let count = 0; count < 40; count++) {
      const { faults, budgets } = review(randomCharacter(die, context, 'fr').draft, context)
      expect(faults).toEqual([])
      expect(budgets[0].total - budgets[0].spent).toBeLessThan(4)
    }
  },
)
