import { expect, test } from 'vitest'
import { duel, like, tableOf } from '../testing.ts'
import { DAY, HOUR, ROUND } from '../time/calendar.ts'
import { rollKinds } from './house.ts'
import { listedTask } from './task-lists.ts'

const cursed = (on: string[]) => ({ house: { conditions: { curse: { name: 'Curse', value: -2, on } } } })
const seeded = { seed: 3 }
const alone =
  (type: string, args: object, more = {}) =>
  (sheet) =>
    tableOf({ a: like({ ...sheet, ...more }) }, seeded).live(type, args)
const fighting = (sheet, who) => {
  const t = tableOf({ a: like(sheet), b: like() }, seeded)
  t.send('startFight', { sides: { left: ['a'], right: ['b'] } })
  if (!who) return t.live('beginRound')
  t.send('declare', { who: who === 'a' ? 'b' : 'a', intention: 'none' })
  t.send('beginRound')
  return t.send('attack', { who }, who === 'a' ? [89] : [60, 40], who === 'a' ? [] : ['dodge'])
}
const cut = (grade: string, more = {}) => ({ wounds: { cut: { grade, ...more } } })

test.each([
  ['RDD-25', ['attack', 'physical'], (sheet) => fighting(sheet, 'a')],
  ['RDD-26', ['defence', 'physical'], (sheet) => fighting(sheet, 'b')],
  ['RDD-23', ['initiative'], (sheet) => fighting(sheet, undefined)],
  ['RDD-01', ['mental'], alone('check', { who: 'a', skill: 'vigilance' })],
  ['RDD-53', ['care', 'physical'], alone('firstAid', { who: 'a', target: 'a' }, cut('light'))],
  ['RDD-61', ['magic'], alone('resistMagic', { party: ['a'] })],
  ['RDD-19', ['morale'], alone('moraleRoll', { party: ['a'], situation: 'happy' })],
  ['RDD-46', ['health'], alone('strain', { party: ['a'], kind: 'endurance', amount: 3 })],
  ['RDD-49', ['health'], alone('advance', { seconds: 2 * ROUND }, cut('critical'))],
  ['RDD-54', ['health'], alone('advance', { seconds: DAY }, cut('light', { waited: 6 }))],
  ['RDD-65', ['health'], alone('drink', { party: ['a'] })],
])('%s takes the GM’s conditions of the kinds %j', (rule, kinds, play) => {
  const bears = (on: string[]) =>
    play(cursed(on))
      .rolls.find((roll) => roll.rule === rule && roll.who === 'a')
      .working.modifiers.some(({ label }) => label.text === 'Curse')
  expect(bears(rollKinds.filter((kind) => !kinds.includes(kind)))).toBe(false)
  for (const kind of kinds) expect(bears([kind])).toBe(true)
})

test('RDD-19 RDD-49 a condition moves the target of a d20', () => {
  const t = tableOf({ a: like({ ...cursed([]), ...cut('critical') }) })
  expect(t.send('moraleRoll', { party: ['a'], situation: 'happy' }, [8])).toMatchObject({
    targets: [7],
    grades: ['failed'],
  })
  expect(t.advance(2 * ROUND, [12])).toMatchObject({ targets: [11], grades: ['failed'] })
})

test.each([
  ['applies', { dead: true, life: -5 }],
  ['spared', { dead: false, life: -4 }],
])('RDD-48 a death that is %s', (choice, after) => {
  const t = tableOf({ a: like() }, { settings: { askBeforeDeath: true } })
  t.send('strain', { party: ['a'], kind: 'life', amount: 30 }, [], [choice])
  expect(t.sheet('a')).toMatchObject(after)
})

test.each([
  [['spared'], [], 2],
  [['applies', 'spared'], [3, 3, 90], 1],
  [['applies', 'applies'], [3, 3, 90], 0],
])('RDD-37 RDD-38 a fumble, then a breakage: %j', (choices, dice, resistance) => {
  const settings = { askBeforeFumble: true, askBeforeBreakage: true }
  const t = duel({ weapons: { sword: { kind: 'dragonSword', resistance: 2 } } }, {}, { settings })
  t.send('attack', { who: 'a' }, [100, 3, 3, ...dice], choices)
  expect(t.sheet('a').weapons.sword.resistance).toBe(resistance)
})

test('RDD-09 RDD-63 RDD-64 a skill of the GM’s starts at its base, learns, and rises up to its archetype', () => {
  const t = tableOf({ a: like({ freeXp: 200 }) })
  t.send('setContent', {
    kind: 'skill',
    id: 'pottery',
    entry: { name: 'Pottery', family: 'general', score: 'dexterity' },
  })
  // Dexterity 11 at −4.
  expect(t.send('check', { who: 'a', skill: 'pottery' }, [1]).targets).toEqual([33])
  expect([t.sheet('a').ownSkills.pottery.xp, t.sheet('a').xp.dexterity]).toEqual([2, 2])
  expect(t.refusal('spendXp', { who: 'a', skill: 'pottery', amount: 59 })).toBe('pastArchetype')
  t.send('spendXp', { who: 'a', skill: 'pottery', amount: 58 })
  expect(t.send('perform', { who: 'a', skill: 'pottery', level: 1, title: 'A jug' }, [40]).targets).toEqual([49])
})

test('RDD-05 a listed task is started, and worked as time passes', () => {
  const t = tableOf({ a: like() })
  const entry = {
    name: 'Cliff',
    score: 'agility',
    skill: 'climbing',
    difficulty: -2,
    period: 1,
    unit: 'hour',
    fatigue: 3,
    target: 4,
  }
  t.send('setContent', { kind: 'task', id: 'cliff', entry })
  t.send('startTask', { who: 'a', id: 'job', task: listedTask(t.context(), 'cliff') })
  expect(t.advance(HOUR, [30]).targets).toEqual([65])
  expect(t.sheet('a')).toMatchObject({ fatigue: 3, tasks: { job: { name: 'Cliff', points: 2 } } })
})

test('RDD-16 RDD-53 first aid can go on without asking about luck', () => {
  const t = tableOf({ a: like({ ...cut('light'), luckPoints: 12, skills: { surgery: 3 } }) })
  const { grades } = t.live('firstAid', { who: 'a', target: 'a', rounds: 2, luck: false }, [60, 60])
  expect([grades, t.pending()]).toEqual([['failure', 'failure'], undefined])
})
