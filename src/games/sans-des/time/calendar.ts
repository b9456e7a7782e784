import type { Calendar } from '../../../engine/time/calendar.ts'
import { DAY, dayOf, dayUnits, HOUR, MINUTE, timeOfDay, twoDigits } from '../../../engine/time/calendar.ts'
import { word } from '../words.ts'

/** SAN-23 */
export const TURN = 10

/** The game has no calendar, so days are merely counted. */
export const calendar: Calendar = {
  units: [...dayUnits, { id: 'second', seconds: 1 }],
  start: 8 * HOUR,
  longestAdvance: 3650 * DAY,
  date: (time) =>
    word(time % MINUTE === 0 ? 'date.minute' : 'date.second', {
      day: dayOf(time) + 1,
      ...timeOfDay(time),
      second: twoDigits(time % MINUTE),
    }),
}
