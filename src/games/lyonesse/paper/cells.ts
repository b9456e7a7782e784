import type { Cell, RuleGrid } from '../../../engine/rules/paper.ts'
import { range, words } from '../../../engine/rules/paper.ts'
import type { RuleId } from '../reference/origins.ts'
import { ladder } from '../sheet/ladder.ts'
import { type Key, word } from '../words.ts'

/** Every rank that has a die. */
export const ranks = ladder.map((_, rank) => rank).slice(1)

/** The runs of numbers from 1 to `most` that give the same value. */
export function bandsOf<T>(most: number, given: (amount: number) => T): { first: number; last: number; value: T }[] {
  const starts = range(1, most).filter((amount) => amount === 1 || given(amount) !== given(amount - 1))
  return starts.map((first, index) => ({ first, last: (starts[index + 1] ?? most + 1) - 1, value: given(first) }))
}

/** The title and each heading are keys; an empty heading stays empty. */
export function table(rule: RuleId, title: Key, head: (Key | '')[], rows: Cell[][], onScreen = true): RuleGrid {
  const grid = { rule, title: word(title), rows, onScreen }
  return head.length === 0 ? grid : { ...grid, head: words(...head) }
}
