import type { Problem } from '../problem.ts'

/** What a modifier did to a die. `value` is the new face (rerolled, compounded) or the bound (raised, lowered). */
export type Change = { kind: 'rerolled' | 'compounded' | 'raised' | 'lowered'; value: number }

/** One die, or one member of a group. `success` and `failure` mark those that `cs` counted. */
export type Member<Value = number | string> = { value: Value; kept: boolean; success?: true; failure?: true }

export type Die = Member<number> & {
  /** The face first drawn; `value` is what the die is worth after its `changes`. */
  face: number
  changes?: Change[]
  /** It added the die that follows it. */
  exploded?: true
}

/** `start` and `end` are the offsets of `notation` in the expression. `counted`: its value is a count of successes. */
type Written = { notation: string; start: number; end: number; label?: string; counted?: true }

export type DiceTerm = Written & { kind: 'dice'; sides: number | 'F'; dice: Die[]; value: number }
/** A value that a JSON number cannot hold exactly is text, such as `'3/2'`. */
export type GroupTerm = Written & { kind: 'group'; members: Member[]; value: number | string }
export type Term = DiceTerm | GroupTerm

/** The result of a roll, as plain JSON. */
export type Roll = {
  expression: string
  /** The sum of `totals`. */
  total: number
  /** One total, or one for each repetition of `repeat`. */
  totals: number[]
  /** For each total, its dice and groups in the order they were settled. */
  terms: Term[][]
  /** Every `[label]`, in the order written. */
  labels: string[]
  comment?: string
  warnings: Problem[]
}
