import { expect, test } from 'vitest'
import { damageBonusOf, duel, facing, like, tableOf } from '../../testing.ts'

// Ysolde's sword has an impact of 4 and a resistance of 12.
const a = { who: 'a' }
const noKnockback = { settings: { knockback: false } }
const sword = (t, who = 'b') => t.sheet(who).weapons.sword

test.each([
  [[36, 63], { resistance: 12, dropped: false }],
  [[70, 63], { resistance: 8, dropped: false }],
  [[70, 64], { resistance: 8, dropped: true }],
])('RDD-37 a sword that parries force checks resistance at 36, then its wielder’s grip at 63: %j', (dice, state) => {
  const t = duel({}, {}, noKnockback)
  expect(t.send('attack', a, [1, 60, ...dice], ['force', 'parry:sword']).targets.slice(2)).toEqual([36, 63])
  expect(sword(t)).toMatchObject(state)
})

test.each([
  ['a weapon at 0 breaks', { kind: 'dragonSword', resistance: 4 }, [1, 60, 70], ['force'], 0],
  ['a shield is never dropped', 'lightShield', [1, 60, 70], ['force'], 9],
  ['a particular parry spares the weapon', 'dragonSword', [1, 1], ['force'], 12],
  ['so does a plain blow', 'dragonSword', [60, 60], [], 12],
  ['but not an axe against a sword', 'hatchet', [60, 20, 70, 20], [], 2],
  ['nor a spear', 'shortSpear', [60, 20, 70, 20], [], 1],
])('RDD-37 %s', (_name, weapon, dice, choices, resistance) => {
  const t = duel({}, { weapons: { sword: weapon }, skills: { axe1: 3, spear: 3 } }, noKnockback)
  const { reported } = t.send('attack', a, dice, [...choices, 'parry:sword'])
  expect([sword(t).resistance, reported.includes('weaponBroken')]).toEqual([resistance, resistance === 0])
})

test('RDD-37 picking a weapon up takes the other action', () => {
  const t = facing({ weapons: { sword: { kind: 'dragonSword', dropped: true } } })
  t.send('declare', { ...a, intention: 'other' })
  t.send('declare', { who: 'b', intention: 'none' })
  t.send('beginRound')
  t.send('pickUp', { ...a, weapon: 'sword' })
  expect(t.fight()).toMatchObject({ round: 2, fighters: { a: { intention: { kind: 'fight', weapon: 'sword' } } } })
})

test.each([
  ['wear 5 reaches 9', { wear: 5 }, [], 1, { wear: 9, degraded: 0 }],
  ['wear 7 becomes 1d3 with wear 1, after this hit', { wear: 7 }, [], 1, { wear: 1, degraded: 1 }],
  ['1d3 is rolled', { degraded: 1, wear: 6 }, [2], 2, { wear: 0, degraded: 2 }],
  ['1d3 − 2 is never below 0', { degraded: 3 }, [1], 4, { wear: 4, degraded: 3 }],
  ['1d3 − 3 is ruined', { degraded: 4 }, [], 4, { degraded: 4 }],
])('RDD-37 armour 3 under an impact of 4: %s', (_name, before, dice, bonus, after) => {
  const t = duel({}, { armour: { kind: 'thickLeather', ...before } })
  expect(damageBonusOf(t.send('attack', a, [60, ...dice, 1, 1, 1], ['none']))).toBe(bonus)
  expect(t.sheet('b').armour).toMatchObject(after)
})

test('RDD-37 RDD-38 the switches turn wear, knockback and fumbles off', () => {
  const settings = { deterioration: false, knockback: false, fumbles: false }
  const t = duel({}, { armour: 'plate' }, { settings })
  t.send('attack', a, [1, 60], ['force', 'parry:sword'])
  t.send('beginRound')
  t.send('attack', a, [60, 100, 1, 1], ['dodge'])
  expect(t.sheet('b').armour.wear).toBe(0)
})

// m = 12 − 14 − 3 = −5: score 10 has 25, and Agility 13 with a point of life lost has 26.
test.each([
  [[25], 'b', false],
  [[26, 26], null, false],
  [[26, 27], null, true],
  [[94], null, true],
])('RDD-38 knockback with %j leaves the turn to %s, prone %s', (dice, turn, prone) => {
  const t = facing({}, { life: 12, weapons: { sword: 'dragonSword', s: 'lightShield' } })
  t.send('beginRound', {}, [6, 1])
  t.send('attack', a, [1, 1, ...dice], ['force', 'parry:s'])
  expect([t.fight().turn, t.sheet('b').prone]).toEqual([turn, prone])
})

test('RDD-38 a charge that hits knocks back too, one that is dodged does not', () => {
  const charge = (dice, choice) => {
    const t = facing()
    t.send('declare', { ...a, intention: 'fight', charge: true })
    t.send('beginRound', {}, [6, 1])
    return t.send('attack', a, [60, ...dice], [choice]).reported.includes('pushedBack')
  }
  expect([charge([1, 1, 1, 26, 1], 'none'), charge([60], 'dodge')]).toEqual([true, false])
})

test('RDD-38 the fumble table, armed and dodging', () => {
  const row = (defence) =>
    Array.from({ length: 19 }, (_, index) => {
      const t = duel({}, { armour: 'plate' })
      t.live('setRealDice', { realDice: true })
      t.live('attack', a)
      const first = Math.min(10, index + 1)
      for (const reply of [{ faces: [60] }, { option: defence }, { faces: [100] }, { faces: [1, 1] }]) t.answer(reply)
      const events = t.answer({ faces: [first, index + 2 - first] })
      return (t.pending()?.events ?? events).find(({ rule }) => rule === 'RDD-38').grade
    })
  const mirrored = (text) => [...text.split(' '), 'winded', ...text.split(' ').reverse()]
  expect(row('parry:sword')).toEqual(mirrored('knockedOut jostle fall drop strain strain stumble stumble winded'))
  expect(row('dodge')).toEqual(mirrored('knockedOut jostle fall stumble stumble stumble winded winded winded'))
})

test.each([
  ['knocked out', [1, 1], { endurance: 0, life: 12 }],
  ['no ally to jostle', [1, 2], { endurance: 25, shakenUntil: 0 }],
  ['a fall at −1d6, non-lethal', [2, 2, 4, 10, 9, 1], { endurance: 24, wounds: {} }],
  ['weapon dropped', [2, 3], { weapons: { sword: { dropped: true } }, hands: { main: null } }],
  ['weapon strained by 2d6', [3, 3, 2, 3, 31], { weapons: { sword: { resistance: 7 } } }],
  ['weapon that holds', [3, 3, 2, 3, 30], { weapons: { sword: { resistance: 12 } } }],
  ['off balance until the end of the next round', [4, 4, 2, 53], { shakenUntil: 12 }],
  ['balance kept', [4, 4, 2, 52], { shakenUntil: 0 }],
  ['winded for 2d6', [5, 5, 3, 4, 2], { endurance: 18, fatigue: 7 }],
])('RDD-38 fumble: %s', (_name, dice, expected) => {
  const t = duel()
  t.send('attack', a, [100, ...dice])
  expect(t.sheet('a')).toMatchObject(expected)
})

test('RDD-38 a jostled ally checks Empathy/Vigilance at −1d6', () => {
  const t = tableOf({ a: like(), b: like(), c: like() })
  t.send('startFight', { sides: { left: ['a', 'c'], right: ['b'] } })
  t.send('beginRound', {}, [6, 2, 1])
  expect(t.send('attack', a, [100, 1, 2, 3, 36]).targets).toEqual([84, 35])
  expect(t.sheet('c').shakenUntil).toBe(12)
})

test('RDD-38 a defender’s fumble follows the blow, unless that has felled them', () => {
  const parried = (dice) => duel().send('attack', a, [60, 100, ...dice], ['parry:sword']).reported
  expect(parried([1, 1, 1, 2, 3]).slice(1, 6)).toEqual(['hit', 'bruised', 'enduranceLost', 'tired', 'weaponDropped'])
  expect(parried([8, 8, 1]).slice(-2)).toEqual(['fainted', 'fightEnded'])
})

test('RDD-38 luck comes before the fumble', () => {
  const t = duel({ luckPoints: 12 })
  expect(t.send('attack', a, [100, 31, 90], ['luck']).grades).toEqual(['total-failure', 'success', 'failure'])
})
