import { expect, test } from 'vitest'
import { dayOf, timeOfDay } from './calendar.ts'

test.each([
  [29_100, 0, { hour: 8, minute: '05' }],
  [86_399, 0, { hour: 23, minute: '59' }],
  [86_400, 1, { hour: 0, minute: '00' }],
])('second %i is in day %i', (time, day, clock) => {
  expect([dayOf(time), timeOfDay(time)]).toEqual([day, clock])
})
