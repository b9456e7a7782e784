import { expect, test } from 'vitest'
import { herbLevels } from '../gear/equipment.ts'
import { facing, like, tableOf } from '../testing.ts'
import { DAY, HOUR, MINUTE, ROUND } from '../time/calendar.ts'

const stock = (given) => Object.fromEntries(Object.entries(given).map(([kind, quantity]) => [kind, { kind, quantity }]))
const surgeon = (items = { bandage: 20, water: 20 }) => ({
  characteristics: { dexterity: 12 },
  skills: { surgery: 2 },
  items: stock(items),
})
const sleepless = { routine: { sleepsAtNight: false } }
const tended = (grade, more = {}) => ({ grade, firstAid: true, fullCare: true, ...more })
const care = { who: 'b', target: 'a' }

/** `a` is hurt and `b` is a surgeon. Neither sleeps, so a dawn rolls only for health, then the astral number. */
function ward(wounds, patient = {}, { items, settings } = {}) {
  const a = like({ ...sleepless, wounds: Object.fromEntries(wounds.map((each, n) => [`w${n}`, each])), ...patient })
  return tableOf({ a, b: like({ ...sleepless, ...surgeon(items) }) }, { settings })
}
const days = (t, count, ...last) => t.advance(count * DAY, [...Array(count - 1).fill(1), ...last, 1])
const grades = (t) => t.wounds('a').map(({ grade }) => grade)

test.each([
  [{}, 6],
  [{ firstAid: true }, 2],
])('RDD-50 a light wound with %j is checked every %i days', (given, period) => {
  const t = ward([{ grade: 'light', ...given }])
  days(t, period, 66)
  expect(days(t, period, 65).reported).toContain('woundHealed')
})

test('RDD-51 each serious wound bleeds 1 a round from the next, with no endurance roll', () => {
  const t = ward([{ grade: 'serious' }, { grade: 'serious' }])
  expect([1, 1, 3].map((rounds) => t.advance(rounds * ROUND) && t.sheet('a').endurance)).toEqual([25, 23, 17])
})

test('RDD-51 at endurance 0 life is rolled every SC minutes, nothing is regained, and death follows', () => {
  const t = ward([{ grade: 'serious' }], { endurance: 1, life: 3 })
  t.advance(2 * ROUND)
  expect(t.advance(DAY, [19, 19]).reported).toEqual(['timePasses', 'lifeLost', 'lifeLost', 'coma', 'timeHalted'])
  expect(t.now()).toBe(2 * ROUND - 1 + 8 * MINUTE)
  t.send('resumeTime', {}, [19, 19, 19, 19, 19])
  expect(t.sheet('a')).toMatchObject({ dead: true, endurance: 0 })
})

test('RDD-51 after first aid life is rolled every SC hours, and nothing heals before full care', () => {
  const t = ward([{ grade: 'serious', firstAid: true }])
  const { rolls } = t.advance(5 * DAY, Array(20).fill(2))
  expect(rolls.filter(({ rule }) => rule === 'RDD-49')).toHaveLength(15)
  expect([grades(t), t.sheet('a').endurance]).toEqual([['serious'], 25])
})

test('RDD-52 first aid holds a critical wound for SC hours, then may be done afresh', () => {
  const t = ward([{ grade: 'critical', firstAid: true }], { endurance: 0 })
  expect(t.advance(5 * HOUR).reported.slice(-2)).toEqual(['aidLapsed', 'timeHalted'])
  expect(t.now()).toBe(4 * HOUR)
  // Dexterity 12 at −4 has a chance of 36. The life rolls resume from the next round.
  t.send('firstAid', { ...care, rounds: 2 }, [8, 2, 8])
  expect(t.advance(HOUR).rolls).toEqual([])
})

test('RDD-52 full care ends the rolls; a physical action reopens the wound, a thought does not', () => {
  const t = ward([tended('critical', { careBonus: 2, herbBonus: 3 })], { endurance: 1 })
  days(t, 2)
  t.send('check', { who: 'a', score: 'intellect' }, [50])
  expect(t.wounds('a')[0]).toMatchObject({ age: 2, fullCare: true })
  t.send('check', { who: 'a', skill: 'climbing' }, [50])
  expect(t.wounds('a')[0]).toMatchObject({ age: 0, firstAid: false, fullCare: false, careBonus: null, herbBonus: null })
  expect(t.advance(2 * ROUND, [2]).grades).toEqual(['passed'])
})

test('RDD-53 first aid in three rounds with 1 in excess, then full care for +2', () => {
  const t = ward([{ grade: 'serious' }])
  const aid = t.send('firstAid', { ...care, rounds: 10 }, [20, 60, 7])
  expect(aid.targets).toEqual([48, 48, 48])
  expect(aid.filter(({ type }) => type === 'taskProgress').map(({ points }) => points)).toEqual([5])
  expect(aid.reported.filter((type) => type === 'tends')).toHaveLength(1)
  expect([t.now(), t.sheet('a').endurance, t.sheet('b').fatigue]).toEqual([3 * ROUND, 23, 0])
  expect(t.send('fullCare', care, [25]).targets).toEqual([54])
  expect([t.now(), t.wounds('a')[0].careBonus]).toEqual([3 * ROUND + 20 * MINUTE, 2])
  expect(t.sheet('b').items).toMatchObject(stock({ bandage: 12, water: 12 }))
  expect(t.advance(5 * HOUR).rolls).toEqual([])
})

test.each([
  [{ bandage: 2, water: 2 }, 60],
  [{ bandage: 1, water: 2 }, 48],
  [{}, 36],
])('RDD-53 first aid on a light wound with %j has a chance of %i', (items, chance) => {
  expect(ward([{ grade: 'light' }], {}, { items }).send('firstAid', care, [70]).targets).toEqual([chance])
})

test('RDD-05 RDD-53 first aid keeps its points from one round to the next', () => {
  const t = ward([{ grade: 'serious' }])
  expect([20, 60, 7].map((die) => t.send('firstAid', care, [die]) && t.wounds('a')[0].aid.points)).toEqual([2, 2, 5])
})

test('RDD-53 a total failure makes the rest of first aid harder', () => {
  const t = ward([{ grade: 'light' }])
  t.send('firstAid', { ...care, rounds: 5 }, [100])
  expect(t.send('firstAid', care, [70]).targets).toEqual([54])
})

test.each([
  [12, 3],
  [30, 2],
  [60, 1],
  [61, 0],
  [92, 0],
])('RDD-53 full care on a %i gives %i, once per period', (die, careBonus) => {
  const t = ward([{ grade: 'light', firstAid: true }])
  t.send('fullCare', care, [die])
  expect(t.wounds('a')[0]).toMatchObject({ fullCare: true, careBonus })
  expect(t.refusal('fullCare', care)).toBe('noFullCareNeeded')
})

test('RDD-53 botched full care undoes first aid, which it needs, and worsens the wound', () => {
  const t = ward([{ grade: 'light', firstAid: true }])
  t.send('fullCare', care, [97])
  expect(t.refusal('fullCare', care)).toBe('noFullCareNeeded')
  expect(t.send('firstAid', care, [70]).targets).toEqual([54])
})

test('RDD-53 one may treat oneself while conscious, and two healers share a round', () => {
  const t = ward([{ grade: 'light' }], surgeon())
  t.send('firstAid', { who: 'a', target: 'a' }, [60])
  expect(t.send('firstAid', care, [60]).reported).toContain('firstAidDone')
  expect(t.now()).toBe(ROUND)
  const out = ward([{ grade: 'light' }], { endurance: 0 })
  expect(out.refusal('firstAid', { who: 'a', target: 'a' })).toBe('cannotAct')
})

test('RDD-53 cloth gives 6 bandage points, a shirt its owner’s Size', () => {
  const t = ward([])
  for (const source of ['cloth', 'shirt']) t.send('tearBandages', { who: 'a', source })
  expect(Object.values(t.sheet('a').items)).toMatchObject([{ kind: 'bandage', quantity: 18 }])
})

test('RDD-22 RDD-53 in a fight, care is the other action of phase 7', () => {
  const t = facing({ wounds: { w: { grade: 'light' } } }, surgeon({ murus: 2 }))
  expect(t.refusal('firstAid', care)).toBe('notYourTurn')
  expect(t.refusal('applyHerb', { ...care, herb: 'murus' })).toBe('notYourTurn')
  t.send('declare', { who: 'a', intention: 'none' })
  t.send('declare', { who: 'b', intention: 'other' })
  t.send('beginRound')
  expect(t.send('firstAid', { ...care, rounds: 5 }, [70]).grades).toEqual(['failure'])
  expect(t.fight()).toMatchObject({ round: 2, phase: 'intentions' })
})

test('RDD-54 on day 4, with care +2, Méritoine and 2 life missing, a serious wound turns light at 84', () => {
  const t = ward([tended('serious', { careBonus: 2 })], { life: 11, fatigue: 30 }, { items: { meritoine: 4 } })
  t.send('applyHerb', { ...care, herb: 'meritoine' })
  expect(days(t, 4, 55).targets).toEqual([84])
  expect(t.wounds('a')).toMatchObject([tended('light', { age: 0, careBonus: null, herbBonus: null })])
})

test('RDD-54 a critical wound turns serious after 6 days', () => {
  const t = ward([tended('critical')])
  days(t, 6, 65)
  expect(t.wounds('a')).toMatchObject([tended('serious')])
})

test.each([
  ['ortigal', 4, 4],
  ['ortigal', 3, 3],
  ['suppure', 1, 0],
])('RDD-54 %s, %i sprigs on a serious wound, gives %i, once per period', (herb, sprigs, bonus) => {
  const t = ward([tended('serious')], {}, { items: { [herb]: sprigs } })
  t.send('applyHerb', { ...care, herb })
  expect(t.wounds('a')[0].herbBonus).toBe(bonus)
  expect(t.refusal('applyHerb', { ...care, herb })).toBe('noHerbsNeeded')
})

test('RDD-54 the ten herbs, by level', () => {
  const names = 'falseSuppure suppure meritoine ortigal blackOrtigal belidane falseMurus murus tanemiel goldenTanemiel'
  expect(names.split(' ').map((herb) => herbLevels[herb])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
})

test.each([
  ['a failure waits G days again, without its bonuses', {}, 85, 4, 65],
  ['with dailyHealingRetry, a day', { dailyHealingRetry: true }, 85, 1, 65],
  ['an infection costs 1 life and restarts the wait', { dailyHealingRetry: true }, 100, 4, 58],
])('RDD-54 %s', (_name, settings, die, wait, chance) => {
  const t = ward([tended('serious', { careBonus: 1, herbBonus: 1 })], {}, { settings })
  days(t, 4, die)
  expect(days(t, wait, 70).targets).toEqual([chance])
})

test.each([
  [[70, 70, 70, 70, 70], 'serious', 5],
  [[70, 70, 70, 70, 1, 1], 'light', 4],
])('RDD-54 light wounds go first, and none drops into a full row: %j', (dice, grade, others) => {
  const t = ward([tended('serious', { waited: 3 }), ...Array(5).fill(tended('light', { waited: 1 }))])
  days(t, 1, ...dice)
  expect(grades(t)).toEqual([grade, ...Array(others).fill('light')])
})

test.each([
  [9, 12],
  [10, 11],
  [45, 11],
  [46, 10],
  [95, 10],
  [96, 9],
])('RDD-55 with 3 life lost, and whatever the fatigue, a %i leaves life at %i', (die, life) => {
  const t = ward([], { life: 10, fatigue: 30 })
  expect(days(t, 1, die).targets).toEqual([45])
  expect(t.sheet('a').life).toBe(life)
})

test('RDD-55 no life comes back with a wound or an ailment, nor past the maximum', () => {
  expect(days(ward([{ grade: 'light' }], { life: 10 }), 1).targets).toEqual([])
  expect(days(ward([], { life: 10, ailing: true }), 1).targets).toEqual([])
  const t = ward([], { life: 12 })
  days(t, 1, 1)
  expect(t.sheet('a').life).toBe(13)
})

test.each([
  [9, 1, 71],
  [6, 0, 58],
])('RDD-55 of %i sprigs of Ortigal a decoction leaves %i, and brings one check to %i', (ortigal, left, chance) => {
  const t = ward([], { life: 10 }, { items: { ortigal } })
  t.send('giveDecoction', { ...care, herb: 'ortigal' })
  expect(t.sheet('b').items.ortigal.quantity).toBe(left)
  expect(t.refusal('giveDecoction', { ...care, herb: 'ortigal' })).toBe('decoctionAlreadyDrunk')
  expect([days(t, 1, 80).targets, days(t, 1, 80).targets]).toEqual([[chance], [45]])
})

test('RDD-53 a shirt is torn up once, until the GM gives another', () => {
  const t = ward([])
  const shirt = { who: 'a', source: 'shirt' }
  t.send('tearBandages', shirt)
  expect(t.refusal('tearBandages', shirt)).toBe('shirtTorn')
  t.send('editCharacter', { who: 'a', edits: [{ path: ['shirtTorn'], value: false }] })
  t.send('tearBandages', shirt)
  expect(Object.values(t.sheet('a').items)).toMatchObject([{ quantity: 24 }])
})
