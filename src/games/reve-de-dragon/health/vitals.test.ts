import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { like, tableOf } from '../testing.ts'
import { HOUR, MINUTE, ROUND } from '../time/calendar.ts'
import { fatigueAfterSleep, fatiguePenalty, segmentsOf } from './fatigue.ts'

const alone = (changes = {}, settings = {}) => tableOf({ a: like(changes) }, { settings })
const strain = (t, kind, amount, dice = []) => t.send('strain', { party: ['a'], kind, amount }, dice)
const asleep = { routine: { activity: 'sleep' } }
const tended = (grade) => ({ grade, firstAid: true, fullCare: true })

test('RDD-43 with every box ticked a character falls asleep, until an hour has cleared some', () => {
  const t = alone({ fatigue: 48 })
  expect(strain(t, 'fatigue', 1).reported).not.toContain('exhausted')
  expect(strain(t, 'fatigue', 5).reported).toContain('exhausted')
  expect(t.refusal('check', { who: 'a', score: 'sight' })).toBe('cannotAct')
  t.advance(HOUR)
  expect(t.sheet('a')).toMatchObject({ fatigue: 45, asleep: null })
})

test('RDD-43 RDD-44 from fatigue 14, two hours of sleep leave 12, then 8', () => {
  const t = alone({ fatigue: 14, ...asleep })
  expect([HOUR - 1, 1, HOUR].map((seconds) => t.advance(seconds) && t.sheet('a').fatigue)).toEqual([14, 12, 8])
})

test('RDD-43 missing endurance blocks as much fatigue', () => {
  const t = alone({ life: 10, endurance: 19, fatigue: 8, ...asleep })
  t.advance(3 * HOUR)
  expect(t.sheet('a')).toMatchObject({ endurance: 19, fatigue: 6 })
})

test('RDD-43 generousSleep clears the segment below when more than half the top one is blank', () => {
  expect([13, 14, 22, 23, 1].map((fatigue) => fatigueAfterSleep(25, fatigue, true))).toEqual([8, 12, 16, 20, 0])
  const t = alone({ fatigue: 13, ...asleep }, { generousSleep: true })
  t.advance(HOUR)
  expect(t.sheet('a').fatigue).toBe(8)
})

test.each([
  [24, [4, 4, 4, 4, 4, 4]],
  [25, [4, 4, 4, 4, 4, 5]],
  [26, [4, 4, 5, 4, 4, 5]],
  [27, [4, 4, 5, 4, 5, 5]],
  [28, [4, 5, 5, 4, 5, 5]],
  [29, [4, 5, 5, 5, 5, 5]],
])('RDD-44 endurance %i has the segments %j, twice', (endurance, six) => {
  expect(segmentsOf(endurance)).toEqual([...six, ...six])
})

test('RDD-44 the penalty is that of the highest segment with a tick', () => {
  expect([0, 12, 13, 25, 26, 29, 30, 34, 38, 42, 45, 46, 50].map((fatigue) => fatiguePenalty(25, fatigue))).toEqual([
    0, 0, -1, -1, -2, -2, -3, -4, -5, -6, -6, -7, -7,
  ])
})

test.each([
  ['easy', [1, 2, 3, 4, 6]],
  ['awkward', [2, 3, 4, 6]],
  ['hard', [3, 4, 6]],
  ['veryHard', [4, 6]],
])('RDD-44 an hour’s march on %s ground tires by %j', (ground, costs) => {
  ;[4, 6, 8, 10, 12].forEach((pace, index) => {
    const t = alone()
    const march = () => t.send('setRoutine', { party: ['a'], routine: { activity: 'march', ground, pace } })
    if (index >= costs.length) expect(refusalOf(march)).toBe('paceTooFast')
    else expect(march() && t.advance(HOUR) && t.sheet('a').fatigue).toBe(costs[index])
  })
})

test('RDD-45 fainting costs 1 life each time, with no endurance roll, and rest brings one round', () => {
  const t = alone()
  strain(t, 'endurance', 30)
  strain(t, 'endurance', 3)
  expect(t.sheet('a')).toMatchObject({ life: 12, endurance: 0, fatigue: 25 })
  expect(t.advance(5 * MINUTE).reported).toContain('cameRound')
  strain(t, 'endurance', 1)
  expect(t.sheet('a').life).toBe(11)
})

test('RDD-45 nobody comes round from a coma on endurance alone', () => {
  const t = alone({ life: 0, endurance: 0, characteristics: { will: 20 } })
  expect(t.advance(10 * MINUTE).reported).not.toContain('cameRound')
  expect(t.sheet('a').endurance).toBe(2)
})

test.each([
  [1, [], {}, false],
  [7, [17], {}, false],
  [7, [18], {}, true],
  [7, [18], { d20Inclusive: true }, false],
  [2, [19], {}, false],
  [2, [20], { d20Inclusive: true }, true],
  [24, [1], {}, true],
])('RDD-46 losing %i of 25 endurance, rolling %j with %j: stunned is %s', (amount, dice, settings, stunned) => {
  expect(strain(alone({}, settings), 'endurance', amount, dice).reported.includes('stunned')).toBe(stunned)
})

test.each([
  [4, 19, 'remark.twentyFails'],
  [5, 19, undefined],
])('RDD-46 losing %i of 25 endurance leaves a target of %i, with the remark %s', (amount, target, remark) => {
  const [{ working }] = strain(alone(), 'endurance', amount, [10]).rolls
  expect([working.target, working.remarks?.[0].label.key]).toEqual([target, remark])
})

test.each([
  [0, 'remark.onePasses'],
  [1, undefined],
])('RDD-49 at life %i the target is 1, with the remark %s', (life, remark) => {
  const [{ working }] = dying(life).advance(2 * ROUND, [1]).rolls
  expect([working.target, working.remarks?.[0].label.key]).toEqual([1, remark])
})

test('RDD-46 a 1 earns a point of Constitution XP', () => {
  const t = alone()
  strain(t, 'endurance', 2, [1])
  expect(t.sheet('a').xp).toEqual({ constitution: 1 })
})

test('RDD-47 rest gives 1 per 5 minutes up to half, activity nothing, and a full hour of sleep everything', () => {
  const t = alone({ endurance: 3 })
  expect([5 * MINUTE - 1, 1, HOUR].map((seconds) => t.advance(seconds) && t.sheet('a').endurance)).toEqual([3, 4, 12])
  t.send('setRoutine', { party: ['a'], ...asleep })
  expect([HOUR - 1, 1].map((seconds) => t.advance(seconds) && t.sheet('a').endurance)).toEqual([12, 25])
  const busy = alone({ endurance: 3, routine: { activity: 'active' } })
  expect(busy.advance(HOUR) && busy.sheet('a').endurance).toBe(3)
})

test.each([
  ['2 life lost', { life: 11 }, {}, 21],
  ['and a serious wound', { life: 11, wounds: { x: tended('serious') } }, {}, 12],
  ['two serious wounds', { wounds: { x: tended('serious'), y: tended('serious') } }, {}, 6],
  ['two, capped at 0', { wounds: { x: tended('serious'), y: tended('serious') } }, { twoSeriousCap: 'zero' }, 0],
  ['a critical wound', { wounds: { x: tended('critical') } }, {}, 1],
  ['13 life lost', { life: 0 }, {}, 0],
  ['a light wound', { wounds: { x: { grade: 'light' } } }, {}, 25],
  ['a ceiling already passed', { endurance: 20, wounds: { x: tended('serious') } }, {}, 20],
])('RDD-47 sleep with %s', (_name, changes, settings, endurance) => {
  const t = alone({ endurance: 0, ...asleep, ...changes }, settings)
  t.advance(HOUR)
  expect(t.sheet('a').endurance).toBe(endurance)
})

test('RDD-48 coma at 0; with SC 4, alive at −4 and dead at −5', () => {
  const t = alone()
  const states = [12, 1, 4, 1].map((amount) => strain(t, 'life', amount).reported.at(-1))
  expect(states).toEqual(['lifeLost', 'coma', 'lifeLost', 'died'])
  expect(t.sheet('a')).toMatchObject({ life: -5, dead: true })
})

const dying = (life) => alone({ life, endurance: 0, wounds: { x: { grade: 'critical' } } })

test.each([
  [6, 6, { life: 6, dead: false }],
  [6, 7, { life: 5, dead: false }],
  [6, 20, { dead: true }],
  [0, 1, { life: 0 }],
  [0, 2, { life: -1 }],
])('RDD-49 at life %i, a %i leaves %j', (life, die, expected) => {
  const t = dying(life)
  t.advance(2 * ROUND, [die])
  expect(t.sheet('a')).toMatchObject(expected)
})

test('RDD-49 a 1 gives a critical wound 20 rounds of respite, but none in a coma', () => {
  const t = dying(6)
  t.advance(21 * ROUND, [1])
  expect(t.advance(2 * ROUND, [2, 2]).grades).toEqual(['passed', 'passed'])
  expect(dying(0).advance(3 * ROUND, [1, 1]).grades).toEqual(['passed', 'passed'])
})

test('RDD-49 it gives a serious wound 20 × SC minutes, and does not stretch the hours after first aid', () => {
  const t = alone({ endurance: 0, wounds: { x: { grade: 'serious' } } })
  t.advance(84 * MINUTE - 1, [1])
  expect(t.advance(1, [2]).grades).toEqual(['passed'])
  const aided = alone({ wounds: { x: { grade: 'serious', firstAid: true } } })
  expect(aided.advance(8 * HOUR, [1, 2]).grades).toEqual(['respite', 'passed'])
})

test('RDD-49 one clock per character, that of the most pressing wound', () => {
  const t = alone({ endurance: 0, wounds: { x: { grade: 'critical' }, y: { grade: 'serious' } } })
  expect(t.advance(41 * ROUND, Array(40).fill(2)).grades).toHaveLength(40)
})
