import * as z from 'zod'
import { best } from '../../engine/data.ts'
import { levelRows, reachable, scales, type Thresholds, usualScale } from './content/success-table.ts'
import type { Context } from './shape.ts'

/** IND-02: the index is the rank. */
export const successLevels = ['criticalFailure', ...reachable, 'natural100'] as const

/** What a d100 comes to. The absolute failure is rank 0, on a natural 01. */
export type Reading = (typeof successLevels)[number] | 'absoluteFailure'

export function rankOf(reading: Reading): number {
  return reading === 'absoluteFailure' ? 0 : successLevels.indexOf(reading)
}

/** IND-05 */
export const difficulties = {
  easy: { modifier: 20, needed: 2 },
  normal: { modifier: 0, needed: 3 },
  hard: { modifier: -10, needed: 4 },
  extreme: { modifier: -20, needed: 5 },
} as const
export const difficultySchema = z.enum(['easy', 'normal', 'hard', 'extreme']).meta({ words: 'difficulty' })
export type Difficulty = z.output<typeof difficultySchema>

export function scaleOf(context: Pick<Context, 'content'>): typeof usualScale {
  return scales.get(context, 'usual') ?? usualScale
}

/** IND-04: the row of the GM's own table for this level, or the nearest; the lower of two as near. */
export function rowFor(context: Pick<Context, 'content'>, level: number): (Thresholds & { level: number }) | undefined {
  const rows = levelRows.offered(context).map(([, row]) => row)
  return best(rows, (row) => -Math.abs(row.level - Math.floor(level) + 0.25))
}

/** IND-04, IND-07, IND-08 */
export function readingOf(thresholds: Thresholds, die: number, bonus: number): Reading {
  if (die === 1) return 'absoluteFailure'
  if (die === 100) return 'natural100'
  return reachable.findLast((level) => die + bonus >= thresholds[level]) ?? 'criticalFailure'
}
