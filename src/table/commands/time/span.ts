import * as z from 'zod'
import type { Game } from '../../../engine/game.ts'
import type { Calendar } from '../../../engine/time/calendar.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { secondsUntil, twilights } from '../../../engine/time/times-of-day.ts'
import { refuse } from '../../words.ts'

/** How long time passes: one or the other. */
export const spanFields = {
  seconds: z.int().min(1).optional(),
  /** `dawn`, `dusk`, an hour's name or, where hours have none, a time such as `14` or `14:30`. */
  until: z.union([z.string().max(40), z.int()]).optional(),
}

type Span = z.output<z.ZodObject<typeof spanFields>>

export function secondsOf(calendar: Calendar, now: number, { seconds, until }: Span): number {
  if ((seconds === undefined) === (until === undefined)) refuse('spanOrHour')
  if (seconds !== undefined) return seconds
  const known = [...twilights, ...(calendar.hours ?? ['0:00…23:59'])].join(', ')
  return secondsUntil(calendar, now, String(until)) ?? refuse('unknownHour', { hour: String(until), known })
}

export function checkSpan(time: Game['time'], seconds: number): void {
  if (seconds > time.longestAdvance) refuse('advanceTooLong', { limit: duration(time, time.longestAdvance) })
}
