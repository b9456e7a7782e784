import { describe, expect, it } from 'vitest'
import { tableOf } from '../testing.ts'
import { groups } from './characteristics.ts'
import { profileOf } from './profile.ts'

const sack = (weight) => ({ belongings: { sack: { name: 'Sac', weight } } })
const derived = (sheet, settings?) => tableOf({ adam: sheet }, { settings }).derived('adam')

it('SAN-01 has nine characteristics in three groups, at 5 for a peasant and from 1 to 30', () => {
  const t = tableOf({ adam: {} })
  expect(Object.values(groups).map((group) => group.length)).toEqual([3, 3, 3])
  expect(Object.values(t.sheet('adam').characteristics)).toEqual(Array(9).fill(5))
  const setting = (value) =>
    t.refusal('editCharacter', { who: 'adam', edits: [{ path: ['characteristics', 'speed'], value }] })
  expect([0, 1, 30, 31].map(setting)).toEqual(['invalid', 'accepted', 'accepted', 'invalid'])
})

describe('SAN-02 carrying', () => {
  it.each([
    [5, 'light'],
    [20, 'light'],
    [20.5, 'heavy'],
    [30, 'heavy'],
    [30.5, 'overloaded'],
  ])('Adam, Strength 5, with %d kg: %s', (weight, load) => {
    const t = tableOf({ adam: sack(weight) })
    expect(profileOf(t.context(), t.sheet('adam')).load).toBe(load)
    expect(t.derived('adam')).toMatchObject({ carrying: weight, lightLoad: 20, heavyLoad: 30 })
  })

  it('counts each of several, and tenths that add up to the limit', () => {
    const belongings = { a: { name: 'a', weight: 0.1, count: 3 }, b: { name: 'b', weight: 0.1, count: 197 } }
    expect(derived({ belongings })).toMatchObject({ carrying: 20, armourClass: 5 })
  })

  it('refuses to pick up more than the heavy limit', () => {
    const t = tableOf({ adam: sack(26) })
    expect(t.refusal('take', { who: 'adam', belonging: { armour: 'leather' } })).toBe('tooHeavy')
    t.send('take', { who: 'adam', belonging: { weapon: 'crossbow' } })
    expect(t.derived('adam').carrying).toBe(30)
  })

  it('stops someone who was given too much', () => {
    expect(derived(sack(31))).toMatchObject({ sprint: 0, swim: 0 })
  })
})

it('SAN-07 SAN-08 give Adam 50 seconds of breath and 5 minutes of running', () => {
  expect(derived({})).toMatchObject({ breath: 50, running: 5 })
})

it('SAN-09 gives 20 and 10 km/h at Speed 10', () => {
  expect(derived({ speed: 10 })).toMatchObject({ sprint: 20, swim: 10 })
})

it('SAN-12 gives Jacquelin 24 mana, all there at first, and never more', () => {
  const t = tableOf({ jacquelin: { intelligence: 8 } })
  expect([t.derived('jacquelin').mana, t.sheet('jacquelin').mana]).toEqual([24, 24])
  t.edit('jacquelin', { 'characteristics.intelligence': 6 })
  expect(t.sheet('jacquelin').mana).toBe(18)
})

it('SAN-17 adds the armour, if any, to Agility', () => {
  expect(derived({ agility: 8 }).armourClass).toBe(8)
  expect(derived({ agility: 8, armour: ['mail'] }).armourClass).toBe(10)
})

it.each([
  [1, 1],
  [5, 1],
  [9, 1],
  [10, 2],
  [14, 2],
  [15, 3],
  [30, 6],
])('SAN-18 Speed %d gives %d attacks, even with two weapons', (speed, attacks) => {
  expect(derived({ speed, weapons: ['dagger', 'oneHanded'] }).attacks).toBe(attacks)
})

describe('SAN-22 heavy load', () => {
  it('gives AC 3 + 4 under plate, and leaves the limits and the rest alone', () => {
    expect(derived({ armour: ['plate'] })).toMatchObject({ armourClass: 7, lightLoad: 20, heavyLoad: 30, breath: 50 })
  })

  it('costs an attack at Speed 11, and never takes a score below 1', () => {
    expect(derived({ speed: 11, agility: 2, ...sack(25) })).toMatchObject({ attacks: 1, sprint: 18, armourClass: 1 })
  })

  it('follows the setting', () => {
    expect([0, 4].map((loadPenalty) => derived({ armour: ['plate'] }, { loadPenalty }).armourClass)).toEqual([9, 5])
  })
})

describe('SAN-25 armour', () => {
  it.each([
    ['leather', 1, 5],
    ['mail', 2, 12],
    ['plate', 4, 25],
    ['shield', 1, 4],
  ])('%s gives +%d for %d kg', (armour, bonus, carrying) => {
    expect(derived({ strength: 10, armour: [armour] })).toMatchObject({ armourClass: 5 + bonus, carrying })
  })

  it('counts one armour at a time, and none that is stowed', () => {
    const belongings = { spare: { armour: 'plate', stowed: true } }
    expect(derived({ strength: 15, armour: ['leather', 'mail', 'shield'], belongings }).armourClass).toBe(8)
  })

  it.each([
    ['oneHanded', 6],
    ['throwing', 6],
    ['twoHanded', 5],
    ['bow', 5],
    ['crossbow', 5],
  ])('with a shield and %s in hand, AC is %d', (weapon, armourClass) => {
    const t = tableOf({ adam: { weapons: [weapon], armour: ['shield'] } })
    expect(t.derived('adam').armourClass).toBe(armourClass)
    t.send('wield', { who: 'adam', weapon: 'unarmed' })
    expect(t.derived('adam').armourClass).toBe(6)
  })

  it('follows the GM’s list, even for a retired entry', () => {
    const t = tableOf({ adam: { armour: ['mail'] } })
    t.send('setContent', { kind: 'armour', id: 'mail', entry: { bonus: 3, weight: 10 } })
    t.send('retireContent', { kind: 'armour', id: 'mail' })
    expect(t.derived('adam')).toMatchObject({ armourClass: 8, carrying: 10 })
  })
})
