import { DiceError } from '../../../dice/error.ts'
import { type Odds, odds } from '../../../dice/odds/odds.ts'
import {
  type Chances,
  chanceIn,
  chancesOf,
  exactColumn,
  isCount,
  meanOf,
  type Range,
  rangesOf,
} from '../../../dice/odds/rows.ts'
import type { Problem } from '../../../dice/problem.ts'

/** One expression's odds, in floats. `index` is its place on the page, and `chances` has an entry for each range. */
export type Column = Pick<Odds, 'expression' | 'deviation' | 'depth' | 'repeat' | 'warnings'> & {
  index: number
  mean: number
  span: { low: number; high: number }
  leftOut: number
  /** `shown` is `exactly`, rounded with the rest of its column. */
  chances: (Chances & { shown: number })[]
  isCount: boolean
  /** Its exact chances, once rounded, do not total 100%. */
  isOff: boolean
}
export type Report = { ranges: Range[]; columns: Column[]; refusals: (Problem | undefined)[] }

const maxRanges = 120

/** The odds of the last report, since one expression changes at a time. */
let known = new Map<string, Odds | Problem>()

function attempted(expression: string): Odds | Problem {
  try {
    return odds(expression)
  } catch (thrown) {
    if (thrown instanceof DiceError) return { key: thrown.key, params: thrown.params }
    throw thrown
  }
}

export function reportOn(expressions: readonly string[]): Report {
  known = new Map(expressions.filter((text) => text.trim()).map((text) => [text, known.get(text) ?? attempted(text)]))
  const results = expressions.map((text) => known.get(text))
  const accepted = results.flatMap((found, index) => (found && 'outcomes' in found ? [{ found, index }] : []))
  const ranges = rangesOf(
    accepted.map(({ found }) => found),
    maxRanges,
  )
  const columns = accepted.map(({ found, index }): Column => {
    const { expression, deviation, depth, repeat, warnings, outcomes } = found
    const span = { low: outcomes[0]?.value ?? 0, high: outcomes.at(-1)?.value ?? 0 }
    const exact = chancesOf(found, ranges)
    const { shares, isOff } = exactColumn(exact)
    const chances = exact.map((row, at) => ({ ...row, shown: shares[at] ?? 0 }))
    const figures = {
      mean: meanOf(found),
      leftOut: chanceIn(found)(found.leftOut),
      isCount: isCount(found),
      isOff,
      chances,
    }
    return { index, expression, deviation, depth, repeat, warnings, span, ...figures }
  })
  return { ranges, columns, refusals: results.map((found) => (found && 'key' in found ? found : undefined)) }
}
