import type { Calendar } from '../../../engine/time/calendar.ts'
import { DAY, dayOf, dayUnits, HOUR, timeOfDay } from '../../../engine/time/calendar.ts'
import { word } from '../words.ts'

export { DAY, HOUR, MINUTE } from '../../../engine/time/calendar.ts'

// In seconds.
export const ROUND = 10
export const WEEK = 7 * DAY
export const YEAR = 365 * DAY

/** No source gives the calendar of the Elder Isles, so days are counted from the start of the campaign. */
export const calendar: Calendar = {
  units: [{ id: 'year', seconds: YEAR }, { id: 'week', seconds: WEEK }, ...dayUnits, { id: 'second', seconds: 1 }],
  start: 8 * HOUR,
  longestAdvance: 100 * YEAR,
  date: (time) =>
    word('date.full', { year: Math.floor(time / YEAR) + 1, day: dayOf(time % YEAR) + 1, ...timeOfDay(time) }),
}
