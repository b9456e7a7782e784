import { expect, test } from 'vitest'
import { like, tableOf } from '../testing.ts'
import { DAY, dayName, HOUR, hourOf, MINUTE, MONTH, ROUND, signs, YEAR } from '../time/calendar.ts'
import { influenceOf } from './stars.ts'

test('RDD-13 rounds, minutes, hours, days, months and years', () => {
  expect([ROUND, MINUTE / ROUND, HOUR / MINUTE, DAY / HOUR, MONTH / DAY, YEAR / MONTH]).toEqual([
    6, 10, 120, 12, 28, 12,
  ])
  expect([0, 3 * HOUR, DAY - 1, DAY].map((time) => signs[hourOf(time)]).join()).toBe('ship,crown,sleepingCastle,ship')
  expect([27, 28, 85, 336].map((day) => dayName(day).params)).toEqual([
    { day: 28, month: { key: 'sign.ship' } },
    { day: 1, month: { key: 'sign.siren' } },
    { day: 2, month: { key: 'sign.crown' } },
    { day: 1, month: { key: 'sign.ship' } },
  ])
})

test('RDD-14 every day has the same twelve influences, whatever the birth hour and the number', () => {
  for (const birthHour of signs) {
    for (let number = 1; number <= 12; number++) {
      const day = signs.map((_, hour) => influenceOf(birthHour, number, hour)).sort((a, b) => a - b)
      expect(day).toEqual([-4, -2, -2, 0, 0, 0, 0, 0, 0, 2, 2, 4])
    }
  }
})

test.each([
  ['siren', 72],
  ['lyre', 48],
  ['spider', 84],
  ['crown', 36],
])('RDD-15 born at Dragon with N = 5, Luck 12 at the hour of %s has a chance of %i', (hour, chance) => {
  const t = tableOf({ a: like() }, { time: signs.indexOf(hour) * HOUR })
  expect(t.send('check', { who: 'a', score: 'luck' }, [50]).targets).toEqual([chance])
})

test('RDD-15 a negative sum is taken in 0..11', () => {
  expect([influenceOf('ship', 1, 7), influenceOf('ship', 1, 9), influenceOf('ship', 1, 10)]).toEqual([-4, 2, -2])
})

test('RDD-15 an astrologer reads a later day at −(days / 2), and that day keeps its number', () => {
  const t = tableOf({ a: like({ skills: { astrology: 0 }, routine: { sleepsAtNight: false } }) })
  expect(t.send('readStars', { who: 'a', daysAhead: 3 }, [9, 54]).targets).toEqual([54])
  expect(t.sheet('a').readings).toEqual({ 3: 9 })
  t.advance(3 * DAY, [1, 2])
  expect(t.state().world.stars).toEqual({ 3: 9 })
})

test('RDD-15 any failure gives one of the eleven wrong numbers', () => {
  const t = tableOf({ a: like({ skills: { astrology: 0 } }) })
  const told = Array.from({ length: 11 }, (_, face) => t.send('readStars', { who: 'a' }, [61, face + 1]).at(-1))
  expect(told.map(({ number }) => number).sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12])
})
