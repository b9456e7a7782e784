import type { Calendar } from '../../../engine/time/calendar.ts'
import { DAY, dayOf, dayUnits, HOUR, timeOfDay } from '../../../engine/time/calendar.ts'
import { word } from '../words.ts'

export { DAY, dayOf, HOUR, MINUTE, timeOfDay } from '../../../engine/time/calendar.ts'

// RED-05. The lengths of a round and of a turn are settings.
const DAWN = 6 * HOUR
const DUSK = 22 * HOUR

/** The night lasts just the eight hours that rest needs. */
export function isNight(time: number): boolean {
  return time % DAY < DAWN || time % DAY >= DUSK
}

/** The next dawn if it is night, or else the next dusk. It may be this very instant. */
export function nextTwilight(time: number, night: boolean): number {
  const today = dayOf(time) * DAY + (night ? DAWN : DUSK)
  return today < time ? today + DAY : today
}

export const calendar: Calendar = {
  units: [...dayUnits, { id: 'second', seconds: 1 }],
  start: 8 * HOUR,
  daylight: { dawn: DAWN, dusk: DUSK },
  longestAdvance: 90 * DAY,
  date: (time) => word('date.full', { day: dayOf(time) + 1, ...timeOfDay(time) }),
}
