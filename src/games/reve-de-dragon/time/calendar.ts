import * as z from 'zod'
import { int } from '../../../engine/rules/schemas.ts'
import type { Calendar } from '../../../engine/time/calendar.ts'
import type { Label } from '../../../engine/words/label.ts'
import { word } from '../words.ts'

// RDD-13, in seconds.
export const ROUND = 6
export const MINUTE = 10 * ROUND
export const HOUR = 120 * MINUTE
export const DAY = 12 * HOUR
export const MONTH = 28 * DAY
export const YEAR = 12 * MONTH

/** Hours and months share these names. */
export const signs = [
  'ship',
  'siren',
  'falcon',
  'crown',
  'dragon',
  'swords',
  'lyre',
  'serpent',
  'acrobatFish',
  'spider',
  'reed',
  'sleepingCastle',
] as const
export type Sign = (typeof signs)[number]

/** Travellers who sleep at night do so for the day's last four hours. */
const NIGHTFALL = 8 * HOUR

/** Phase 7 is the last second of its round, so that what lasts "until the end of the round" still holds in it. */
export const UPKEEP = ROUND - 1

export function dayOf(time: number): number {
  return Math.floor(time / DAY)
}

export function hourOf(time: number): number {
  return Math.floor((time % DAY) / HOUR)
}

export function isNight(time: number): boolean {
  return time % DAY >= NIGHTFALL
}

export function nightfall(time: number): number {
  return dayOf(time) * DAY + NIGHTFALL
}

export function endOfRound(time: number): number {
  return time - (time % ROUND) + ROUND
}

/** The first start of a round from this time on. */
export function roundFrom(time: number): number {
  return Math.ceil(time / ROUND) * ROUND
}

export function nextRoundsUpkeep(time: number): number {
  return endOfRound(time) + UPKEEP
}

/** The sign of an hour or a month, counted from 0. */
function signAt(index: number): Sign {
  return signs[index % 12] ?? 'ship'
}

export function dayName(day: number): Label {
  return word('date.day', { day: (day % 28) + 1, month: word(`sign.${signAt(Math.floor(day / 28))}`) })
}

const unitLengths = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY }

/** A period as a GM types it. */
export const periodFields = {
  period: int(1, 600),
  unit: z.enum(['round', 'minute', 'hour', 'day']).default('hour').meta({ words: 'units' }),
}

export function secondsIn({ period, unit }: { period: number; unit: keyof typeof unitLengths }): number {
  return period * unitLengths[unit]
}

export const calendar: Calendar = {
  units: [
    { id: 'day', seconds: DAY },
    { id: 'hour', seconds: HOUR },
    { id: 'minute', seconds: MINUTE },
    { id: 'round', seconds: ROUND },
  ],
  start: 0,
  daylight: { dawn: 0, dusk: NIGHTFALL },
  hours: signs,
  longestAdvance: YEAR,
  date: (time) =>
    word('date.full', {
      day: dayName(dayOf(time)),
      hour: word(`hour.${signAt(hourOf(time))}`),
      minute: Math.floor((time % HOUR) / MINUTE),
    }),
}
