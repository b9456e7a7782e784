import { describe, expect, it } from 'vitest'
import { knowledgeFields } from '../sheet/characteristics.ts'
import { tableOf } from '../testing.ts'

function tested(sheet, test, settings?) {
  const events = tableOf({ adam: sheet }, { settings }).send('test', { who: 'adam', ...test })
  const [{ margin, rule }] = events.ofType('compared')
  return [events.at(-1).type, margin, rule]
}

describe('SAN-03 contest', () => {
  const table = () => tableOf({ a: { strength: 8 }, b: { strength: 6, role: 'foe' }, c: { strength: 8, speed: 9 } })

  it('goes to Strength 8 against 6, by 2, whoever starts it', () => {
    for (const [who, target] of ['ab', 'ba']) {
      expect(table().send('contest', { who, target }).slice(-2)).toMatchObject([
        { margin: 2 },
        { type: 'prevails', who: 'a' },
      ])
    }
  })

  it('is a deadlock on a tie, and serves for any characteristic', () => {
    expect(table().send('contest', { who: 'a', target: 'c' }).at(-1).type).toBe('deadlock')
    expect(table().send('contest', { who: 'a', target: 'c', characteristic: 'speed' }).at(-1).who).toBe('c')
  })

  it('shows a player who wins, and neither the foe’s score nor the margin', () => {
    const t = table()
    const seat = t.seat('a')
    t.by(seat).send('contest', { who: 'a', target: 'b' })
    expect(t.told(seat)).toBe('Test de lutte (Force) : a contre b — a l’emporte\n  a : Force 8')
  })
})

it('SAN-04 lets Strength 1 climb a wall of 1, and no higher', () => {
  const test = (difficulty) =>
    tested({ strength: 1 }, { characteristic: 'strength', difficulty }, { strictAgility: true })
  expect([test(1), test(2)]).toEqual([
    ['succeeded', 0, 'SAN-04'],
    ['failed', -1, 'SAN-04'],
  ])
})

describe.each([
  ['SAN-05', 'agility'],
  ['SAN-06', 'precision'],
])('%s %s', (rule, characteristic) => {
  it.each([
    [8, false, 'failed', -1],
    [7, false, 'succeeded', 0],
    [7, true, 'failed', 0],
    [6, true, 'succeeded', 1],
  ])('7 against %d, strict %s: %s', (difficulty, strictAgility, outcome, margin) => {
    expect(tested({ [characteristic]: 7 }, { characteristic, difficulty }, { strictAgility })).toEqual([
      outcome,
      margin,
      rule,
    ])
  })
})

it('SAN-22 weighs on a physical test, and says so', () => {
  const t = tableOf({ adam: { armour: ['plate'] } })
  t.send('test', { who: 'adam', characteristic: 'agility', difficulty: 5, modifier: 1 })
  expect(t.told()).toContain('Agilité 5 − 2 (charge lourde) + 1 (situation) contre difficulté 5 : marge −1')
  expect(tested({ armour: ['plate'] }, { characteristic: 'willpower', difficulty: 5 })[0]).toBe('succeeded')
})

it('SAN-16 compares Knowledge with the difficulty, in any of eight fields', () => {
  expect(knowledgeFields).toHaveLength(8)
  for (const field of knowledgeFields) {
    const test = (difficulty) => tested({ knowledge: 6 }, { characteristic: 'knowledge', field, difficulty })
    expect([test(6), test(7)[0]]).toEqual([['succeeded', 0, 'SAN-16'], 'failed'])
  }
  const misplaced = { who: 'a', characteristic: 'speed', field: 'nature', difficulty: 1 }
  expect(tableOf({ a: {} }).refusal('test', misplaced)).toBe('fieldNeedsKnowledge')
})

it('SAN-04 tests a group on one card, where the unconscious fail', () => {
  const t = tableOf({ a: { strength: 6 }, b: {}, c: { strength: 9, bruises: 20 } })
  const events = t.send('groupTest', { party: ['a', 'b', 'c'], characteristic: 'strength', difficulty: 6 })
  expect(events.ofType('passes').map(({ who }) => who)).toEqual(['a'])
  expect(events.ofType('fallsShort').map(({ who }) => who)).toEqual(['b', 'c'])
})

it('SAN-13 records the GM’s note beside the Intelligence', () => {
  const t = tableOf({ jacquelin: { intelligence: 8 } })
  const aid = { who: 'jacquelin', note: 'Se souvient d’un schéma' }
  expect(t.by(t.seat('jacquelin')).refusal('insight', aid)).toBe('gmOnly')
  t.send('insight', aid)
  expect(t.told()).toBe('Aide divine pour jacquelin (Intelligence 8)\n  Se souvient d’un schéma')
  expect(Object.values(t.sheet('jacquelin').insights)).toEqual([{ outcome: 'aid', note: aid.note }])
})

it('SAN-15 shows the Willpower, sets a named condition and decides nothing', () => {
  const t = tableOf({ adam: { willpower: 7 } })
  const before = t.derived('adam')
  expect(t.send('addCondition', { who: 'adam', name: 'Peur' })).toMatchObject([{ name: 'Peur' }, { willpower: 7 }])
  expect(t.derived('adam')).toEqual(before)
  const [condition] = Object.keys(t.sheet('adam').conditions)
  expect(t.send('removeCondition', { who: 'adam', condition }).types).toEqual(['conditionRemoved'])
  expect(t.sheet('adam').conditions).toEqual({})
})
