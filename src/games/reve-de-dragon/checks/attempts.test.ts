import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { duel, like, tableOf } from '../testing.ts'
import { DAY } from '../time/calendar.ts'

// At the hour of Vaisseau, Ysolde is in minor opposition: 12 luck points have a chance of 48.
const lucky = (changes = {}, setup = {}) => tableOf({ a: like({ luckPoints: 12, ...changes }) }, setup)
const leap = { who: 'a', score: 'agility' }

test('RDD-16 a successful call costs a point and rolls again, at the same chance and for good', () => {
  const t = lucky()
  t.live('check', leap, [80])
  const { targets, grades } = t.answer({ option: 'luck' }, [31, 70])
  expect(targets).toEqual([65, 48, 65])
  expect(grades).toEqual(['failure', 'success', 'failure'])
  expect([t.sheet('a').luckPoints, t.pending()]).toEqual([11, undefined])
})

test('RDD-16 a failed call costs nothing, and the roll stands', () => {
  const t = lucky()
  expect(t.send('check', leap, [80, 49], ['luck']).grades).toEqual(['failure', 'failure'])
  expect(t.sheet('a').luckPoints).toBe(12)
})

test('RDD-16 luck is offered on physical checks, Appearance and active perception only', () => {
  const isOffered = (terms, changes = {}) => {
    const t = lucky(changes)
    t.live('check', { who: 'a', ...terms }, [88])
    return t.pending() !== undefined
  }
  const allowed = 'strength agility dexterity evasion appearance sight hearing smellTaste empathy'.split(' ')
  const others = 'size constitution will intellect dream luck'.split(' ')
  expect([...allowed, ...others].filter((score) => isOffered({ score }))).toEqual(allowed)
  expect(isOffered({ score: 'sight', passive: true })).toBe(false)
  expect(isOffered({ score: 'sight' }, { luckPoints: 0 })).toBe(false)
})

test.each([
  [false, [11, 11]],
  [true, [11, 12]],
])('RDD-16 with luckRecovery %s, the next two dawns leave %j points', (luckRecovery, points) => {
  const t = lucky({ routine: { sleepsAtNight: false } }, { settings: { luckRecovery } })
  t.send('check', leap, [80, 31, 20], ['luck'])
  expect([1, 2].map(() => t.advance(DAY, [1]) && t.sheet('a').luckPoints)).toEqual(points)
})

test('RDD-16 a rerolled attack keeps its target: one defence, one wound', () => {
  const t = duel({ luckPoints: 12 })
  t.live('attack', { who: 'a' }, [90])
  t.answer({ option: 'luck' }, [31, 60])
  const { rolls } = t.answer({ option: 'dodge' }, [80, 4, 4, 10, 1])
  expect(rolls.filter(({ rule }) => rule === 'RDD-26')).toHaveLength(1)
  expect(t.wounds('b').map(({ grade }) => grade)).toEqual(['light'])
})

test('RDD-17 destiny turns a failed attack or defence into a significant, and nothing else', () => {
  const t = duel({ destiny: 2 }, { destiny: 1 })
  t.live('check', leap, [80])
  expect(t.pending()).toBeUndefined()
  const { reported } = t.send('attack', { who: 'a' }, [100, 100], ['destiny', 'dodge', 'destiny'])
  expect(reported).toEqual(['attacks', 'destinySpent', 'destinySpent', 'dodged'])
  expect([t.sheet('a').destiny, t.sheet('b').destiny]).toEqual([1, 0])
})

test('RDD-17 only the GM grants destiny', () => {
  const t = lucky()
  const args = { who: 'a', edits: [{ path: ['destiny'], value: 1 }] }
  expect(refusalOf(() => t.by(t.seat('a')).live('editCharacter', args))).toBe('gmOnly')
})

test.each([
  ['happy', 0, 9, { morale: 1 }],
  ['happy', 0, 10, { morale: 0 }],
  ['happy', 3, 12, { morale: 3, exaltation: 1 }],
  ['unhappy', 0, 9, { morale: 0 }],
  ['unhappy', 0, 10, { morale: -1 }],
  ['unhappy', -3, 7, { morale: -3, dissolution: 1 }],
  ['neutral', -1, 8, { morale: 0 }],
  ['neutral', -1, 9, { morale: -1 }],
  ['neutral', 1, 10, { morale: 1 }],
  ['neutral', 1, 11, { morale: 0 }],
  ['neutral', 0, 1, { morale: 0 }],
  ['neutral', 0, 20, { morale: 0 }],
])('RDD-19 %s, morale %i, die %i: %j', (situation, morale, die, expected) => {
  const t = tableOf({ a: like({ morale }) })
  t.send('moraleRoll', { party: ['a'], situation }, [die])
  expect(t.sheet('a')).toMatchObject(expected)
})

test('RDD-19 with d20Inclusive a die equal to the target succeeds', () => {
  const t = tableOf({ a: like(), b: like() }, { settings: { d20Inclusive: true } })
  expect(t.send('moraleRoll', { party: ['a', 'b'], situation: 'happy' }, [10, 11]).grades).toEqual(['passed', 'failed'])
})

test.each([
  ['a success keeps the point', {}, [71], [], 2],
  ['a failure loses it', {}, [72], [], 1],
  ['so does a success short of a required significant', { prone: true }, [36], [], 1],
  ['a failure that luck mends does not', { luckPoints: 12 }, [72, 31, 71], ['luck'], 2],
])('RDD-20 a call on morale gives +1: %s', (_name, changes, dice, choices, morale) => {
  const t = tableOf({ a: like({ morale: 2, ...changes }) })
  t.send('check', { ...leap, morale: true }, dice, choices)
  expect(t.sheet('a').morale).toBe(morale)
})

test('RDD-20 morale helps a defence, and no check of the mind', () => {
  const t = duel({}, { morale: 1 })
  expect(t.refusal('check', { who: 'b', score: 'will', morale: true })).toBe('noMoraleHere')
  expect(t.send('attack', { who: 'a' }, [60, 66], [{ option: 'dodge', stake: 1 }]).targets).toEqual([84, 66])
})

test.each([
  ['8 gives a virtual point, whose loss costs nothing', {}, [8, 80], 71, -1],
  ['9 costs a point and gives no bonus', {}, [9, 80], 65, -2],
  ['14 likewise, even if the action succeeds', {}, [14, 20], 65, -2],
  ['freeDespair rolls nothing, and a failure costs a real point', { freeDespair: true }, [80], 71, -2],
  ['freeDespair costs nothing on a success', { freeDespair: true }, [71], 71, -1],
])('RDD-21 at morale −1: %s', (_name, settings, dice, chance, morale) => {
  const t = tableOf({ a: like({ morale: -1 }) }, { settings })
  expect(t.send('check', { ...leap, morale: true }, dice).targets.at(-1)).toBe(chance)
  expect(t.sheet('a').morale).toBe(morale)
})
