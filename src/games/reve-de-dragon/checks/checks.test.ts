import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { like, tableOf } from '../testing.ts'
import { HOUR, MINUTE, ROUND } from '../time/calendar.ts'

const chance = (sheet, terms) => tableOf({ a: like(sheet) }).send('check', { who: 'a', ...terms }, [50]).targets[0]
const carrying = (encumbrance) => ({ weapons: {}, items: { pack: { name: 'Pack', encumbrance, quantity: 2 } } })

test('RDD-03 skill, difficulty, life lost, fatigue and armour add up', () => {
  expect(chance({ life: 11, fatigue: 13, armour: 'thickLeather' }, { skill: 'climbing', difficulty: -3 })).toBe(32)
})

test.each([
  ['circumstances count', {}, { score: 'intellect', circumstances: 2 }, 60],
  ['so does drunkenness', { drunkenness: -2 }, { score: 'intellect' }, 40],
  ['armour hampers Evasion', { armour: 'mail' }, { score: 'evasion' }, 33],
  ['but not Melee', { armour: 'mail' }, { score: 'melee' }, 65],
  ['a bare dream check takes no condition', { life: 11 }, { score: 'dreamPoints' }, 60],
  ['one with a skill does', { life: 11, skills: { oniros: 0 } }, { skill: 'oniros' }, 48],
  // Born at Dragon, with N = 5, the hour of Vaisseau is a minor opposition.
  ['a luck check takes the stars and no condition', { life: 11, luckPoints: 12 }, { score: 'luckPoints' }, 48],
])('RDD-03 %s', (_name, sheet, terms, expected) => {
  expect(chance(sheet, terms)).toBe(expected)
})

test('RDD-03 the GM’s standing modifier bears on later checks', () => {
  const t = tableOf({ a: like() })
  t.send('addModifier', { party: ['a'], name: 'Fog', value: -2 })
  expect(t.send('check', { who: 'a', score: 'sight' }, [50]).targets).toEqual([48])
})

test('RDD-04 a stunned character needs a significant, unless the check is passive', () => {
  const t = tableOf({ a: like({ stunnedUntil: 12 }) })
  const grade = (die, passive = false) => t.send('check', { who: 'a', score: 'sight', passive }, [die]).grades[0]
  expect([grade(30), grade(31), grade(61), grade(60, true)]).toEqual(['significant', 'failure', 'failure', 'success'])
})

test('RDD-04 only the GM marks a check passive', () => {
  const t = tableOf({ a: like() })
  expect(refusalOf(() => t.by(t.seat('a')).live('check', { who: 'a', score: 'sight', passive: true }))).toBe('gmOnly')
})

function working(task) {
  const t = tableOf({ a: like() })
  t.send('startTask', { who: 'a', id: 'job', task: { name: 'Job', score: 'intellect', target: 4, ...task } })
  return t
}

test('RDD-05 a task of 4 points goes 2, 0, 3, 4 over four periods, and tires', () => {
  const t = working({ period: 10 * MINUTE, fatigue: 2 })
  const events = t.advance(HOUR, [25, 90, 10, 50])
  expect(events.filter(({ type }) => type === 'taskProgress').map(({ points }) => points)).toEqual([2, 0, 3, 4])
  expect(t.sheet('a')).toMatchObject({ fatigue: 8, routine: { activity: 'rest' } })
  expect(t.sheet('a').tasks).toEqual({})
})

test('RDD-05 a total failure worsens the difficulty for good, and a task may be given up', () => {
  const t = working({ period: ROUND })
  t.send('workOnTask', { who: 'a', task: 'job' }, [96])
  expect(t.sheet('a').tasks.job.points).toBe(-4)
  expect(t.send('workOnTask', { who: 'a', task: 'job' }, [60]).targets).toEqual([45])
  expect(t.now()).toBe(2 * ROUND)
  t.send('giveUpTask', { who: 'a', task: 'job' })
  expect(t.sheet('a').tasks).toEqual({})
})

test('RDD-05 a period that was interrupted goes on where it stopped', () => {
  const t = working({ period: HOUR })
  t.advance(100 * MINUTE)
  t.send('setRoutine', { party: ['a'], routine: { activity: 'rest' } })
  t.advance(HOUR)
  t.send('setRoutine', { party: ['a'], routine: { activity: 'task' } })
  expect(t.advance(20 * MINUTE, [50]).grades).toEqual(['success'])
})

test.each([
  [8, 6],
  [40, 4],
  [41, 0],
])('RDD-05 a performance of level 4 by a skill of +2, on a %i, has quality %i', (die, quality) => {
  const t = tableOf({ a: like({ skills: { singing: 2 } }) })
  const events = t.send('perform', { who: 'a', skill: 'singing', level: 4 }, [die])
  expect([events.targets[0], events.at(-1).quality]).toEqual([40, quality])
})

test.each([
  [[25, 26], { type: 'prevails', who: 'a' }],
  [[90, 89], { type: 'prevails', who: 'b' }],
  [[26, 50], { type: 'deadlock' }],
])('RDD-06 dice %j: the better outcome wins', (dice, verdict) => {
  const t = tableOf({ a: like(), b: like() })
  const args = { who: 'a', score: 'intellect', target: 'b', against: { score: 'hearing', skill: 'vigilance' } }
  expect(t.send('opposedCheck', args, dice).at(-1)).toEqual(verdict)
})

test.each([
  [6.5, { score: 'strength' }, 70],
  [6.55, { score: 'strength' }, 63],
  [7, { score: 'agility' }, 58],
  [7.1, { score: 'melee' }, 52],
  [7.1, { score: 'dexterity' }, 55],
  [1.4, { skill: 'swimming', difficulty: 11 }, 52],
  [1.5, { skill: 'acrobatics', difficulty: 11 }, 45],
])('RDD-12 with twice %f carried, %j has a chance of %i', (encumbrance, terms, expected) => {
  expect(chance(carrying(encumbrance), terms)).toBe(expected)
})

test('RDD-18 morale is added to Will checks, even passive ones, and to no other', () => {
  expect(chance({ morale: 2 }, { score: 'will' })).toBe(72)
  expect(chance({ morale: -3 }, { score: 'will', passive: true })).toBe(42)
  expect(chance({ morale: 2 }, { score: 'sight' })).toBe(60)
})

test('a group check asks everyone at once, and the GM rolls for stragglers', () => {
  const t = tableOf({ a: like({ morale: 1 }), b: like() })
  t.live('groupCheck', { party: ['a', 'b'], skill: 'vigilance' })
  expect(t.pending().prompts.map(({ who }) => who)).toEqual(['a', 'b'])
  t.answer({ stake: 1 }, [66])
  const { targets, grades } = t.live('answerAll', { pending: t.pending().id }, [66])
  expect([targets, grades]).toEqual([
    [66, 60],
    ['success', 'failure'],
  ])
})
