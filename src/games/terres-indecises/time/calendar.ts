import type { Calendar } from '../../../engine/rules/time.ts'
import { word } from '../../../engine/words/label.ts'

/** IND-18 */
export const TURN = 6
const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export function dayOf(time: number): number {
  return Math.floor(time / DAY)
}

/** The sources name no months, so days are only counted. */
export const calendar: Calendar = {
  units: [
    { id: 'day', seconds: DAY },
    { id: 'hour', seconds: HOUR },
    { id: 'minute', seconds: MINUTE },
    { id: 'turn', seconds: TURN },
  ],
  start: 8 * HOUR,
  longestAdvance: 365 * DAY,
  date: (time) =>
    word('date.full', {
      day: dayOf(time) + 1,
      hour: Math.floor((time % DAY) / HOUR),
      minute: String(Math.floor((time % HOUR) / MINUTE)).padStart(2, '0'),
    }),
}
