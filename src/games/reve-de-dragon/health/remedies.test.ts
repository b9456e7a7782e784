import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { dreamer, dreaming, like, tableOf } from '../testing.ts'
import { DAY, HOUR, MINUTE, ROUND } from '../time/calendar.ts'
import { shortfall } from '../time/provisions.ts'

const who = 'a'
const awake = { routine: { sleepsAtNight: false } }
const vial = (more = {}) => ({ potions: { p: { herb: 'ortigal', bonus: 4, ...more } } })
const hurt = { life: 11, wounds: { s: { grade: 'serious' }, l: { grade: 'light' } } }

function drinking(potion, patient, die) {
  const t = tableOf({ a: dreamer(null, vial(potion)), b: like(patient) })
  return { t, targets: t.send('givePotion', { who, target: 'b', potion: 'p' }, [die]).targets, b: t.sheet('b') }
}

test('RDD-56 the example: 12 points heal all, for 50 minutes of sleep', () => {
  const { t, b, targets } = drinking({ stored: 3 }, hurt, 13)
  expect([targets, b.wounds, b.life, b.dreamPoints, t.sheet(who).potions]).toEqual([[12], {}, 13, 11, {}])
  t.advance(50 * MINUTE - 1)
  expect(t.refusal('check', { who: 'b', score: 'sight' })).toBe('cannotAct')
  t.advance(1)
  expect(t.sheet('b').asleep).toBeNull()
})

test('RDD-56 resisted, it is a plain decoction', () => {
  expect(drinking({ stored: 3 }, hurt, 12).b).toMatchObject({ decoction: 4, life: 11, dreamPoints: 12, asleep: null })
})

test('RDD-56 what cannot be paid in full is passed over, and bleeding waits for the sleep to end', () => {
  const { t, b } = drinking({ bonus: 3, stored: 1 }, hurt, 50)
  expect([Object.keys(b.wounds), b.life]).toEqual([['s'], 11])
  expect(t.advance(10 * MINUTE).reported).not.toContain('bled')
  expect(t.advance(2 * ROUND).reported).toContain('bled')
})

test('RDD-56 bottling, enchanting, purifying, enchanting again and making permanent', () => {
  const spells = { enchantment: {}, purification: {}, permanence: {} }
  const t = tableOf({ a: dreaming('A1', { spells, dreamPoints: 30, items: { h: { kind: 'ortigal', quantity: 7 } } }) })
  const ritual = (cell, spell, dice = [45]) => {
    t.edit(who, { halfDream: { cell, visit: { steppedAt: 1 } } })
    t.send('cast', { who, spell, potion: 'p', points: 2 }, dice)
  }
  t.send('brewPotion', { who, herb: 'ortigal', id: 'p' })
  expect(refusalOf(() => ritual('G4', 'permanence'))).toBe('nothingToFix')
  ritual('A1', 'enchantment')
  expect(refusalOf(() => ritual('F1', 'enchantment'))).toBe('needsPurifying')
  ritual('C1', 'purification')
  ritual('A1', 'enchantment')
  ritual('G4', 'permanence', [40])
  expect(t.sheet(who)).toMatchObject({
    potions: { p: { bonus: 3, stored: 4, permanent: true } },
    dreamPoints: 17,
    dreamThreshold: 13,
  })
})

test.each([
  [false, 2],
  [true, 3],
])('RDD-56 a day passes for a potion (permanent: %s)', (permanent, stored) => {
  const t = tableOf({ a: like({ ...awake, ...vial({ stored: 3, permanent }) }) })
  t.advance(DAY, [8])
  expect(t.sheet(who).potions.p.stored).toBe(stored)
})

function ill(ailment, changes = {}) {
  const t = tableOf({ a: like({ ...awake, ...changes }), doctor: like({ ...awake, skills: { medicine: 3 } }) })
  t.send('afflict', { party: [who], ailment })
  return t
}

test.each([
  [8, 12, 0],
  [39, 12, 1],
  [40, 10, 1],
  [100, 8, 1],
])('RDD-57 white fever after 8 hours, with no condition: die %d', (die, life, left) => {
  const t = ill('whiteFever', { life: 12 })
  t.advance(8 * HOUR - 1)
  expect([t.advance(1, [die]).targets, t.sheet(who).life, Object.keys(t.sheet(who).ailments).length]).toEqual([
    [39],
    life,
    left,
  ])
})

test('RDD-55 RDD-57 life does not come back meanwhile', () => {
  expect(ill('whiteFever', { life: 12 }).advance(DAY, [39, 8]).targets).toEqual([39])
})

test('RDD-57 a venom may cost dice of endurance', () => {
  const t = ill('araflateVenom')
  t.advance(ROUND, [50, 4, 5])
  expect(t.sheet(who).endurance).toBe(21)
})

test('RDD-57 Medicine names the remedies; with the right one any success cures', () => {
  const t = ill('viperVenom')
  expect(t.send('diagnose', { who: 'doctor', target: who }, [50]).targets).toEqual([50])
  expect(t.sheet(who).ailments.viperVenom.remedies).toEqual({ bagdol: 14, topazoine: 10 })
  t.send('giveRemedy', { who, remedy: 'moonMilk', provided: true })
  expect(t.advance(6 * ROUND, [50]).targets).toEqual([52])
  t.send('giveRemedy', { who, remedy: 'topazoine', provided: true })
  expect([t.advance(6 * ROUND, [99]).targets, t.sheet(who).ailments]).toEqual([[117], {}])
})

test.each([
  [3, 0, 0],
  [2, 1, 3],
  [1.5, 2, 6],
  [0.5, 2, 6],
  [0.4, 3, 12],
])('RDD-65 taking %d of a sustenance of 3', (taken, hunger, thirst) => {
  expect([shortfall('food', taken, 3), shortfall('water', taken, 3)]).toEqual([hunger, thirst])
})

test('RDD-65 what privation takes comes back only after a day of full rations', () => {
  const items = { food: { kind: 'food', quantity: 5 }, water: { kind: 'water', quantity: 4 } }
  const t = tableOf({ a: like({ ...awake, items }) }, { settings: { provisions: true } })
  t.advance(DAY, [5, 8])
  expect(t.sheet(who)).toMatchObject({
    endurance: 22,
    privation: 3,
    items: { food: { quantity: 2 }, water: { quantity: 0 } },
  })
  t.send('setRoutine', { party: [who], routine: { activity: 'sleep', diet: 'provided' } })
  t.advance(DAY, [5, 8])
  expect(t.sheet(who).endurance).toBe(22)
  t.advance(HOUR)
  expect(t.sheet(who).endurance).toBe(25)
})

test('RDD-65 each drink is harder, each failure is a step, and each hour of sleep undoes one', () => {
  const t = tableOf({ a: like() })
  const drinks = [[50], [60, 1], [60, 1], [50]].map(
    (dice) => t.send('drink', { party: [who], strength: 2 }, dice).targets[0],
  )
  expect([drinks, t.sheet(who)]).toMatchObject([[52, 45, 52, 52], { drunkenness: -1, endurance: 23 }])
  t.send('setRoutine', { party: [who], routine: { activity: 'sleep' } })
  t.advance(HOUR)
  expect(t.sheet(who)).toMatchObject({ drunkenness: 0, tipsy: true })
  t.advance(HOUR)
  expect(t.sheet(who).tipsy).toBe(false)
})
