import type { Calendar } from '../../../engine/rules/time.ts'
import { word } from '../../../engine/words/label.ts'

/** SAN-23 */
export const turn = 10
export const minute = 60
export const hour = 60 * minute
export const day = 24 * hour

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0')

/** The game has no calendar, so days are merely counted. */
export const calendar: Calendar = {
  units: [
    { id: 'day', seconds: day },
    { id: 'hour', seconds: hour },
    { id: 'minute', seconds: minute },
    { id: 'second', seconds: 1 },
  ],
  start: 8 * hour,
  longestAdvance: 3650 * day,
  date: (time) =>
    word(time % minute === 0 ? 'date.minute' : 'date.second', {
      day: Math.floor(time / day) + 1,
      hour: Math.floor((time % day) / hour),
      minute: twoDigits((time % hour) / minute),
      second: twoDigits(time % minute),
    }),
}
