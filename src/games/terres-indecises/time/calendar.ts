import type { Calendar } from '../../../engine/time/calendar.ts'
import { DAY, dayOf, dayUnits, HOUR, timeOfDay } from '../../../engine/time/calendar.ts'
import { word } from '../words.ts'

export { dayOf } from '../../../engine/time/calendar.ts'

/** IND-18 */
export const TURN = 6

/** The sources name no months, so days are only counted. */
export const calendar: Calendar = {
  units: [...dayUnits, { id: 'turn', seconds: TURN }],
  start: 8 * HOUR,
  longestAdvance: 365 * DAY,
  date: (time) => word('date.full', { day: dayOf(time) + 1, ...timeOfDay(time) }),
}
