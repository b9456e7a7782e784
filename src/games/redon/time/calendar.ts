import type { Calendar } from '../../../engine/rules/time.ts'
import { word } from '../../../engine/words/label.ts'

// RED-05, in seconds. The lengths of a round and of a turn are settings.
export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

const DAWN = 6 * HOUR
const DUSK = 22 * HOUR

export function dayOf(time: number): number {
  return Math.floor(time / DAY)
}

export function timeOfDay(time: number): { hour: number; minute: string } {
  return { hour: Math.floor((time % DAY) / HOUR), minute: String(Math.floor((time % HOUR) / MINUTE)).padStart(2, '0') }
}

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
  units: [
    { id: 'day', seconds: DAY },
    { id: 'hour', seconds: HOUR },
    { id: 'minute', seconds: MINUTE },
    { id: 'second', seconds: 1 },
  ],
  start: 8 * HOUR,
  longestAdvance: 90 * DAY,
  date: (time) => word('date.full', { day: dayOf(time) + 1, ...timeOfDay(time) }),
}
