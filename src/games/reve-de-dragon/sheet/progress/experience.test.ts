import { expect, test } from 'vitest'
import { refusalOf } from '../../../testing.ts'
import { dreamer, like, tableOf } from '../../testing.ts'
import { DAY } from '../../time/calendar.ts'
import { valueCost } from './costs.ts'

const who = 'a'

test.each([
  [{ skill: 'climbing', difficulty: -7 }, 1, { agility: 2, climbing: 3 }],
  [{ skill: 'climbing', difficulty: -7 }, 10, {}],
  [{ skill: 'climbing', difficulty: -2 }, 1, {}],
  [{ skill: 'climbing', difficulty: -7, secret: true }, 1, {}],
  [{ score: 'will', difficulty: -1 }, 1, { will: 1 }],
  [{ score: 'will', difficulty: -5 }, 1, { will: 2 }],
  [{ skill: 'dodge', difficulty: -5 }, 1, { agility: 2, dodge: 2 }],
])('RDD-63 %j with a %d earns %j', (terms, die, xp) => {
  const t = tableOf({ a: like() })
  t.send('check', { who, ...terms }, [die])
  expect(t.sheet(who).xp).toEqual(xp)
})

test('RDD-63 what each value of a characteristic costs', () => {
  expect([7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17].map(valueCost)).toEqual([6, 6, 7, 7, 8, 8, 9, 9, 10, 20, 30])
})

test('RDD-63 the player gives Melee’s share to a component, which rises and is logged', () => {
  const t = tableOf({ a: like({ xp: { agility: 8 } }) })
  t.send('check', { who, skill: 'sword1', difficulty: -7 }, [1])
  expect(t.refusal('assignXp', { who, from: 'melee', to: 'size' })).toBe('notAComponent')
  t.send('assignXp', { who, from: 'melee', to: 'agility' })
  const { characteristics, xp, growth } = t.sheet(who)
  expect([characteristics.agility, xp.agility]).toEqual([14, 1])
  expect(Object.values(growth)).toEqual([{ at: 0, ability: 'agility', value: 14, cause: 'particular' }])
})

test('RDD-07 RDD-63 Strength stops at Size + 4, life follows Constitution, and Thanatos feeds on another path', () => {
  const t = tableOf({ a: dreamer(null, { xp: { narcos: 5 } }) })
  for (const [to, xp] of Object.entries({ strength: 100, constitution: 19, thanatos: 3 }))
    t.send('award', { party: [who], to, xp })
  expect(t.sheet(who)).toMatchObject({
    characteristics: { strength: 16, constitution: 15 },
    life: 14,
    xp: { narcos: 2, thanatos: 3 },
  })
})

test.each([
  [{}, [60], [15, 14, 0]],
  [{}, [30], [22, 7, 0]],
  [{}, [61], [6, 23, 0]],
  [{}, [92], [3, 26, 0]],
  [{}, [100], [0, 29, 0]],
  [{}, [1, 31], [30, 0, 0]],
  [{}, [1, 30], [45, 0, 0]],
  [{ exaltation: 3, dissolution: 1 }, [60], [17, 14, 0]],
  [{ exaltation: 1, dissolution: 9 }, [61], [0, 23, 2]],
])('RDD-64 30 points of stress, with %j and dice %j', (changes, dice, expected) => {
  const t = tableOf({ a: like({ stress: 30, ...changes }) })
  t.advance(DAY, [5, ...dice, 8])
  const { freeXp, stress, dissolution, exaltation } = t.sheet(who)
  expect([freeXp, stress, dissolution, exaltation]).toEqual([...expected, 0])
})

test('RDD-64 the whole party is rewarded at once, and whoever does not sleep converts nothing', () => {
  const t = tableOf({ a: like({ routine: { sleepsAtNight: false } }), b: like() })
  t.send('award', { party: [who, 'b'], stress: 30, xp: 4 })
  t.advance(DAY, [5, 60, 8])
  expect([t.sheet(who), t.sheet('b')]).toMatchObject([
    { stress: 30, freeXp: 4 },
    { stress: 14, freeXp: 19 },
  ])
})

test('RDD-11 RDD-64 free experience stops at the archetype, which may be filled in later', () => {
  const t = tableOf({ a: like({ freeXp: 50 }) })
  const spend = (amount) => t.send('spendXp', { who, skill: 'climbing', amount })
  expect(refusalOf(() => spend(1))).toBe('pastArchetype')
  t.send('setArchetype', { who, skill: 'climbing', level: 3 })
  t.send('setArchetype', { who, skill: 'dodge', level: 11 })
  expect(t.refusal('setArchetype', { who, skill: 'bow', level: 11 })).toBe('archetypeFull')
  expect([refusalOf(() => spend(21)), refusalOf(() => spend(51))]).toEqual(['pastArchetype', 'tooLittleXp'])
  spend(20)
  expect(t.sheet(who)).toMatchObject({ freeXp: 30, skills: { climbing: 3 } })
})

test('RDD-11 RDD-64 a traveller with no archetype gets one from their skills, and can then spend', () => {
  const t = tableOf({ a: like({ freeXp: 20, archetype: { cooking: 11 } }) })
  const spend = { who, skill: 'sword1', amount: 20 }
  expect(t.refusal('spendXp', spend)).toBe('pastArchetype')
  t.send('fillArchetype', { who })
  expect(t.sheet(who).archetype).toMatchObject({ cooking: 11, sword1: 10, climbing: 9, shield: 9, dodge: 8 })
  // 1 + 1 + 2 + … + 10
  expect(Object.keys(t.sheet(who).archetype)).toHaveLength(56)
  expect(t.refusal('fillArchetype', { who })).toBe('archetypeComplete')
  t.send('spendXp', spend)
  expect(t.sheet(who).skills.sword1).toBe(4)
})
