import type { Calendar } from '../../../engine/rules/time.ts'
import { word } from '../../../engine/words/label.ts'

// In seconds.
export const ROUND = 10
export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const WEEK = 7 * DAY
export const YEAR = 365 * DAY

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, '0')
}

/** No source gives the calendar of the Elder Isles, so days are counted from the start of the campaign. */
export const calendar: Calendar = {
  units: [
    { id: 'year', seconds: YEAR },
    { id: 'week', seconds: WEEK },
    { id: 'day', seconds: DAY },
    { id: 'hour', seconds: HOUR },
    { id: 'minute', seconds: MINUTE },
    { id: 'second', seconds: 1 },
  ],
  start: 8 * HOUR,
  longestAdvance: 100 * YEAR,
  date: (time) =>
    word('date.full', {
      year: Math.floor(time / YEAR) + 1,
      day: Math.floor((time % YEAR) / DAY) + 1,
      hour: Math.floor((time % DAY) / HOUR),
      minute: twoDigits((time % HOUR) / MINUTE),
    }),
}
