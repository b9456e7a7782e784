// The 24-hour day, for the games that have it. In seconds.
export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** For `Calendar.units`, between a game's own longer and shorter ones. */
export const dayUnits = [
  { id: 'day', seconds: DAY },
  { id: 'hour', seconds: HOUR },
  { id: 'minute', seconds: MINUTE },
]

/** Counted from 0. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY)
}

export function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, '0')
}

export function timeOfDay(time: number): { hour: number; minute: string } {
  return { hour: Math.floor((time % DAY) / HOUR), minute: twoDigits((time % HOUR) / MINUTE) }
}
