import { expect, test } from 'vitest'
import { roughly } from '../../../engine/time/calendar.ts'
import { refusalOf } from '../../testing.ts'
import { en, facing, like, tableOf } from '../testing.ts'
import { calendar, DAY, HOUR, ROUND } from './calendar.ts'

const dying = { life: 1, endurance: 0, wounds: { w: { grade: 'critical' } } }

test('RDD-66 an hour of sleep restores endurance first, so that it no longer blocks fatigue', () => {
  const t = tableOf({ a: like({ endurance: 21, fatigue: 4, drunkenness: -2, routine: { activity: 'sleep' } }) })
  t.advance(HOUR)
  expect(t.sheet('a')).toMatchObject({ endurance: 25, fatigue: 0, drunkenness: -1 })
})

test('RDD-66 the day ends with wounds, life, morale, luck, then a new astral number', () => {
  const wounds = { w: { grade: 'light', firstAid: true, waited: 1 } }
  const t = tableOf({ a: like({ wounds, life: 12, morale: -1 }) }, { settings: { luckRecovery: true } })
  const { reported } = t.advance(DAY, [50, 50, 5, 8])
  expect(reported.slice(1, -1)).toEqual(['dawn', 'woundHealed', 'lifeRegained', 'moraleRose', 'luckRegained'])
  expect(t.state().world.stars).toEqual({ 1: 8 })
})

test('RDD-66 morale is rolled only for those who slept through Château Dormant', () => {
  const t = tableOf({ a: like(), b: like({ routine: { sleepsAtNight: false } }) })
  t.advance(11 * HOUR + 1)
  t.send('setRoutine', { party: ['b'], routine: { activity: 'sleep' } })
  expect(t.advance(HOUR, [5, 8]).rolls.map(({ who }) => who)).toEqual(['a', null])
})

test('RDD-66 four characters sleep: one night passes', () => {
  const t = tableOf(Object.fromEntries([...'abcd'].map((id) => [id, like({ fatigue: 20 })])), { time: 8 * HOUR })
  t.send('setRoutine', { party: [...'abcd'], routine: { activity: 'sleep' } })
  expect(t.advance(4 * HOUR, [5, 5, 5, 5, 8]).reported.filter((type) => type === 'dawn')).toHaveLength(1)
  expect([t.now(), ...[...'abcd'].map((id) => t.sheet(id).fatigue)]).toEqual([DAY, 4, 4, 4, 4])
})

test('RDD-66 the clock halts at a coma and at a death, goes on, and is undone as one', () => {
  const t = tableOf({ a: like(dying) })
  const before = t.state()
  expect(t.advance(HOUR, [5]).reported.slice(-2)).toEqual(['coma', 'timeHalted'])
  expect(t.send('resumeTime', {}, [20]).reported.slice(-2)).toEqual(['died', 'timeHalted'])
  expect(t.now()).toBe(3 * ROUND - 1)
  t.send('resumeTime')
  expect(t.now()).toBe(HOUR)
  t.live('undo')
  expect(t.state()).toEqual(before)
})

test('RDD-66 it does not halt for a foe', () => {
  const t = tableOf({ a: like({ ...dying, role: 'foe' }) })
  t.advance(HOUR, [5, 20])
  expect([t.now(), t.sheet('a').dead]).toEqual([HOUR, true])
})

test('RDD-66 it waits for a player’s choice', () => {
  const t = tableOf({ a: like({ luckPoints: 12 }) })
  t.send('startTask', { who: 'a', task: { name: 'Lock', score: 'dexterity', period: HOUR, target: 2 } })
  t.live('advance', { seconds: 3 * HOUR }, [50, 70])
  expect([t.now(), t.pending().prompts[0].for]).toEqual([HOUR, 'luck'])
  t.answer({ option: 'accept' }, [50])
  expect([t.now(), t.sheet('a').tasks]).toEqual([3 * HOUR, {}])
})

test('RDD-66 time is not advanced during a fight', () => {
  expect(refusalOf(() => facing().advance(HOUR))).toBe('fightInProgress')
})

test('undoing a serious wound after a restart reverts endurance, fatigue and timers', () => {
  const t = tableOf({ a: like() })
  const before = t.state()
  t.send('wound', { who: 'a', grade: 'serious' }, [10, 3, 4, 19])
  t.reopen()
  t.live('undo')
  expect(t.state()).toEqual(before)
  expect(t.advance(HOUR).reported).toEqual(['timePasses', 'timeReached'])
})

test('typed dice: 00 is 100, and 7 on a d6 is refused', () => {
  const t = tableOf({ a: like() })
  t.live('setRealDice', { realDice: true })
  t.live('check', { who: 'a', score: 'sight' })
  expect(t.answer({ faces: [0] }).grades).toEqual(['total-failure'])
  t.live('wound', { who: 'a', grade: 'light' }, [10])
  expect(refusalOf(() => t.answer({ faces: [7] }))).toBe('impossibleFace')
})

const dressed = { routine: { sleepsAtNight: false }, wounds: { cut: { grade: 'light', firstAid: true } } }

/** Passes the time up to this day's dawn: the only one, meanwhile, to bring a healing check before its astral number. */
function expectCheckOn(t, day: number): void {
  const quiet = day - Math.floor(t.now() / DAY) - 1
  const { rolls } = t.advance(day * DAY - t.now(), [...Array(quiet).fill(1), 50, 1])
  expect(rolls.map(({ rule }) => rule)).toEqual([...Array(quiet).fill('RDD-15'), 'RDD-54', 'RDD-15'])
}

test.each([
  ['at dawn', 0, {}, 2],
  ['a round after dawn', ROUND, {}, 3],
  ['just before the next', DAY - 100, {}, 3],
  ['just before the next, with healingByDawns', DAY - 100, { healingByDawns: true }, 2],
])('RDD-66 a light wound taken %s is first checked once its days have passed', (_name, time, settings, day) => {
  expectCheckOn(tableOf({ a: like(dressed) }, { time, settings }), day)
})

test('RDD-66 a wound dealt at noon waits 6 full days untreated, and a grade dropped at dawn loses no day', () => {
  const awake = { routine: { sleepsAtNight: false } }
  const t = tableOf({ a: like(awake) }, { time: 3 * HOUR })
  t.send('wound', { who: 'a', grade: 'light' }, [5, 1])
  expectCheckOn(t, 7)
  const wounds = { cut: { grade: 'serious', firstAid: true, fullCare: true } }
  const ward = tableOf({ a: like({ ...awake, wounds }) }, { time: 3 * HOUR })
  expectCheckOn(ward, 5)
  expectCheckOn(ward, 7)
})

test('RDD-44 a change of diet does not start a march’s hour afresh', () => {
  const t = tableOf({ a: like({ routine: { activity: 'march' } }) })
  t.advance(HOUR / 2)
  t.send('setRoutine', { party: ['a'], routine: { diet: 'half' } })
  expect(t.advance(HOUR / 2).reported).toContain('tired')
})

test.each([
  [DAY - 6, '1 day'],
  [3 * DAY - 6, '3 days'],
  [HOUR + 89, '1 hour, 1 minute'],
  [66, '1 minute, 1 round'],
])('a wait of %d seconds is roughly %s', (seconds, said) => {
  expect(en(roughly(calendar, seconds)).replace(/\s/g, ' ')).toBe(said)
})
