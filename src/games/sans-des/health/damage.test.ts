import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'

function struck(attacker, victim, more = {}, settings?) {
  const t = tableOf({ a: attacker, b: victim }, { settings })
  t.send('strike', { who: 'a', target: 'b', ...more })
  const { wounds, bruises } = t.sheet('b')
  return { wounds, bruises }
}

describe.each([
  ['SAN-10', 'nonLethal', 7, { constitution: 5 }, { wounds: 0, bruises: 2 }],
  ['SAN-11', 'harmful', 10, { constitution: 5 }, { wounds: 5, bruises: 0 }],
  ['SAN-14', 'magic', 12, { willpower: 7 }, { wounds: 5, bruises: 0 }],
  ['SAN-24', 'lethal', 12, { agility: 8, armour: ['mail'] }, { wounds: 2, bruises: 0 }],
])('%s %s damage', (rule, kind, amount, sheet, taken) => {
  const harmed = (amount, settings?) => {
    const t = tableOf({ b: { constitution: 20, willpower: 20, agility: 20, ...sheet } }, { settings })
    expect(t.send('harm', { who: 'b', kind, amount })[0].rule).toBe(rule)
    return t.sheet('b')
  }

  it('meets one defence', () => expect(harmed(amount)).toMatchObject(taken))
  it('never goes below 0', () => expect(harmed(1)).toMatchObject({ wounds: 0, bruises: 0 }))
  it('or below 1, with the setting', () => {
    const { wounds, bruises } = harmed(1, { minimumDamage: true })
    expect(wounds + bruises).toBe(1)
  })
})

describe('SAN-24 attacks', () => {
  it('SAN-19 the miller’s knee uses Strength: 5 + 2 − 5', () => {
    expect(struck({ precision: 20 }, {})).toEqual({ wounds: 0, bruises: 2 })
  })

  it('SAN-20 a bow uses Precision: 11 + 5 − 10', () => {
    expect(struck({ strength: 20, precision: 11, weapons: ['bow'] }, { agility: 10 })).toEqual({
      wounds: 6,
      bruises: 0,
    })
  })

  it('takes the GM’s modifier', () => {
    expect(struck({}, {}, { modifier: 3 }).bruises).toBe(5)
  })

  it.each([
    [10, 10],
    [11, 0],
  ])('as a threshold, 10 against AC %d deals %d', (agility, wounds) => {
    expect(struck({ weapons: ['oneHanded'] }, { agility }, {}, { armourThreshold: true }).wounds).toBe(wounds)
  })

  it('leaves other defences alone under that setting', () => {
    expect(struck({}, {}, {}, { armourThreshold: true }).bruises).toBe(2)
  })
})

it.each([
  ['club', 'bruises', 10 + 4, 1],
  ['dagger', 'wounds', 10 + 3, 0.5],
  ['oneHanded', 'wounds', 10 + 5, 2],
  ['twoHanded', 'wounds', 10 + 6, 4],
  ['thrownObject', 'bruises', 7 + 2, 0.5],
  ['throwing', 'wounds', 7 + 3, 0.5],
  ['bow', 'wounds', 7 + 5, 1],
  ['crossbow', 'wounds', 7 + 8, 4],
])('SAN-25 %s deals %s, %d raw, and weighs %d kg', (weapon, track, raw, weight) => {
  const attacker = { strength: 10, precision: 7, weapons: [weapon] }
  expect(struck(attacker, {})).toEqual({ wounds: 0, bruises: 0, [track]: raw - 5 })
  expect(tableOf({ attacker }).derived('attacker').carrying).toBe(weight)
})

describe('SAN-27 hit points', () => {
  const harm = (t, kind, taken) => t.send('harm', { who: 'adam', kind, amount: taken + 5 }).types.slice(1)
  const climb = { who: 'adam', characteristic: 'strength', difficulty: 5 }

  it('are 10 + Endurance + Constitution', () => {
    expect(tableOf({ adam: { endurance: 7, constitution: 8 } }).hitPoints('adam')).toBe(25)
  })

  it('give no penalty down to 1; at 0 comes a faint, and dying only by wounds alone', () => {
    const t = tableOf({ adam: {} })
    expect(harm(t, 'lethal', 19)).toEqual([])
    expect(t.send('test', climb).at(-1).type).toBe('succeeded')
    expect(harm(t, 'nonLethal', 30)).toEqual(['unconscious'])
    expect([t.sheet('adam').bruises, t.refusal('test', climb)]).toEqual([20, 'isUnconscious'])
    expect(t.refusal('declareDead', { who: 'adam' })).toBe('notDying')
    expect(harm(t, 'lethal', 50)).toEqual(['dying'])
    expect(t.sheet('adam')).toMatchObject({ wounds: 20, dead: false })
  })

  it('wake a character at 1, and only the GM kills', () => {
    const t = tableOf({ adam: { wounds: 20 }, eve: { wounds: 20 } })
    expect(t.send('heal', { who: 'eve', amount: 1 }).types).toContain('awake')
    expect(t.by(t.seat('adam')).refusal('declareDead', { who: 'adam' })).toBe('gmOnly')
    t.send('declareDead', { who: 'adam' })
    expect(t.refusal('heal', { who: 'adam', amount: 1 })).toBe('isDead')
  })
})
