import type * as z from 'zod'
import type { DieSource } from '../../dice/rolling/sources.ts'
import type { Context } from '../play.ts'
import type { GameTypes } from '../state.ts'
import type { Label } from '../words/label.ts'
import type { Language } from '../words/translate.ts'

export interface Budget {
  label: Label
  spent: number
  total: number
  /** What is left of it is not lost: money, or a limit within another budget. */
  isCeiling?: boolean
}

export interface Review {
  budgets: Budget[]
  /** Each limit that the draft breaks, an overspent budget included. The GM may waive them. */
  faults: { label: Label; rule: string }[]
}

/** The budgets of which something would be lost if the character were made now. */
export function unspent(budgets: readonly Budget[]): Budget[] {
  return budgets.filter(({ spent, total, isCeiling }) => spent < total && !isCeiling)
}

/** Making a character. It needs no campaign: a draft is plain data, and holds the faces of its own dice. */
export interface Creation<S extends GameTypes, D = unknown> {
  /** A player's choices. Parsing `{}` gives the blank draft; only `review` enforces the game's limits. */
  draft: z.ZodType<D>
  review(draft: D, context: Context<S>): Review
  /** The sheet that a draft gives, faults or not, as `sheet.schema` takes it, without id, name and role. */
  build(draft: D, context: Context<S>): object
  /** A draft with no fault, worth playing, and a name that suits the game. */
  random(die: DieSource, context: Context<S>, language: Language): { name: string; draft: D }
}

/** One of the items, at random. No die is rolled if there are none. */
export function pick<T>(die: DieSource, items: readonly T[]): T | undefined {
  return items.length === 0 ? undefined : items[die(items.length) - 1]
}

/** Up to `count` different items, at random. Without a count, all of them, shuffled. */
export function draw<T>(die: DieSource, items: readonly T[], count = items.length): T[] {
  const left = [...items]
  return items.slice(0, count).flatMap(() => left.splice(die(left.length) - 1, 1))
}
