import * as z from 'zod'
import { best } from '../../../engine/data.ts'
import { range } from '../../../engine/formats/paper.ts'
import type { Label } from '../../../engine/words/label.ts'
import { levelRows, reachable, type Scale, scales, type Thresholds, usualScale } from '../content/success-table.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

/** IND-02: the index is the rank. */
export const successLevels = ['criticalFailure', ...reachable, 'natural100'] as const

/** What a d100 comes to. The absolute failure is rank 0, on a natural 01. */
export type Reading = (typeof successLevels)[number] | 'absoluteFailure'

export function rankOf(reading: Reading): number {
  return reading === 'absoluteFailure' ? 0 : successLevels.indexOf(reading)
}

export function successLevelOf(rank: number): (typeof successLevels)[number] {
  return successLevels[rank] ?? 'criticalFailure'
}

export function rankLabel(rank: number): Label {
  return word(`grade.${successLevelOf(rank)}`)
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

export function scaleOf(context: Context): Scale {
  return scales.get(context, 'usual') ?? usualScale
}

/** IND-04: the row of the GM's own table for this level, or the nearest; the lower of two as near. */
export function rowFor(context: Context, level: number): (Thresholds & { level: number }) | undefined {
  if (!context.content.levelRow) return undefined
  const rows = levelRows.offered(context).map(([, row]) => row)
  return best(rows, (row) => -Math.abs(row.level - Math.floor(level) + 0.25))
}

/** IND-04, IND-07, IND-08 */
export function readingOf(thresholds: Thresholds, die: number, bonus: number): Reading {
  if (die === 1) return 'absoluteFailure'
  if (die === 100) return 'natural100'
  return reachable.findLast((level) => die + bonus >= thresholds[level]) ?? 'criticalFailure'
}

/** IND-03 */
export function levelBonus({ perLevel }: Scale, level: number): number {
  return Math.floor(perLevel * level) + 0
}

/** IND-04: those that a test of this level is read on. */
export function thresholdsAt(context: Context, level: number): Thresholds {
  return rowFor(context, level) ?? scaleOf(context)
}

/** IND-03, IND-04: what a whole level adds to the die. The GM's own table has a row for it instead. */
export function bonusAt(context: Context, level: number): number {
  return rowFor(context, level) ? 0 : levelBonus(scaleOf(context), level)
}

/** Those that a new character can have. */
export const usualLevels = [0, 1, 2, 3, 4, 5, 6]

/** IND-04, IND-05: how many of the d100's faces succeed. */
export function chanceAt(context: Context, level: number, difficulty: Difficulty): number {
  const { modifier, needed } = difficulties[difficulty]
  const [thresholds, bonus] = [thresholdsAt(context, level), bonusAt(context, level) + modifier]
  return range(1, 100).filter((die) => rankOf(readingOf(thresholds, die, bonus)) >= needed).length
}
