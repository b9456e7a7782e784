import type { Label } from '../words/label.ts'
import { wordFor } from '../words/shared.ts'

export interface Calendar {
  /** From the longest to the shortest. Each is worded by `unit.<id>`, with a `count`. */
  units: readonly { id: string; seconds: number }[]
  /** When a new campaign begins. */
  start: number
  /** The most seconds that one command may let pass. */
  longestAdvance: number
  date(time: number): Label
  /** In seconds from the start of a day, where the rules say. */
  daylight?: { dawn: number; dusk: number }
  /** The hours of a day, if they have names. Each is worded by `hour.<id>`. */
  hours?: readonly string[]
}

export function duration({ units }: Pick<Calendar, 'units'>, seconds: number): Label {
  const list: Label[] = []
  let left = seconds
  for (const unit of units) {
    const count = Math.floor(left / unit.seconds)
    const isLast = unit === units.at(-1)
    if (count > 0 || (isLast && list.length === 0)) list.push(wordFor('unit', unit.id, { count }))
    left -= count * unit.seconds
  }
  return { list }
}

/** A duration in its two largest units, to the nearest of the second. */
export function roughly(calendar: Pick<Calendar, 'units'>, seconds: number): Label {
  const largest = calendar.units.findIndex((unit) => unit.seconds <= seconds)
  const step = (largest >= 0 && calendar.units[largest + 1]?.seconds) || 1
  const rounded = Math.round(seconds / step) * step
  if (rounded !== seconds) return roughly(calendar, rounded)
  return duration({ units: largest < 0 ? calendar.units : calendar.units.slice(largest, largest + 2) }, seconds)
}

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
