// Keeping some of many like dice, without listing their rolls.
import type { Selection } from '../notation/syntax.ts'
import { type Budget, bitsOf } from './budget.ts'
import { either, NEVER, only, outcomesOf, type Series, weightOf } from './series.ts'
import { plus, times } from './sums.ts'
import { raise } from './whole.ts'

/** The places of the kept dice in a pool sorted lowest first, as `slice` takes them. */
export type Ranks = { from: number; to: number }

export function keptRanks(size: number, selections: readonly Selection[]): Ranks {
  let [from, to] = [0, size]
  for (const { kind, which, count } of selections) {
    const staying = kind === 'keep' ? Math.min(count, to - from) : Math.max(0, to - from - count)
    if ((kind === 'keep') === (which === 'highest')) from = to - staying
    else to = from + staying
  }
  return { from, to }
}

/** `score` is what a die that shows this face brings if it is kept. */
type Face = { weight: bigint; score: Series }

/** `faces` go from first to last; of `size` dice in that order, `skipped` are dropped, then `kept` are kept. */
type Pool = { faces: readonly Face[]; denominator: bigint; size: number; skipped: number; kept: number }

/** The sum of the scores of the dice that hold these ranks among `size` like dice. */
export function keptScore(
  budget: Budget,
  die: Series,
  size: number,
  { from, to }: Ranks,
  score: (value: number) => Series,
): Series {
  const { denominator } = die
  if (from >= to) return times(budget, only(0, weightOf(budget, die), denominator), size)
  const faces = outcomesOf(budget, die).map(({ value, weight }) => ({ weight, score: score(value) }))
  const pool = { denominator, size, kept: to - from }
  return from < size - to
    ? fold(budget, { ...pool, faces, skipped: from })
    : fold(budget, { ...pool, faces: faces.toReversed(), skipped: size - to })
}

/** Takes each face in turn as that of the last die kept, with any number of dice strictly ahead of it. */
function fold(budget: Budget, pool: Pool): Series {
  const { faces, denominator, skipped, kept } = pool
  const cases: Series[] = []
  let behind = faces.reduce((sum, { weight }) => sum + weight, 0n)
  let ahead = NEVER
  for (const [index, { weight, score }] of faces.entries()) {
    behind -= weight
    const chances = chancesOfTheRest(budget, pool, weight, behind)
    let ties = only(0)
    let sum = NEVER
    for (let count = skipped + kept - 1; count >= 0; count--) {
      if (count >= skipped) ties = plus(budget, ties, score)
      const rest = plus(budget, ties, chances[count] as Series)
      // With none skipped, the dice ahead are all kept, and Horner's rule adds them one at a time.
      if (skipped === 0) sum = either(budget, [plus(budget, sum, ahead), rest])
      else cases.push(plus(budget, rest, keptAhead(budget, pool, index, count)))
    }
    cases.push(sum)
    if (skipped === 0 && kept > 1) ahead = either(budget, [ahead, plus(budget, score, only(0, weight, denominator))])
  }
  return either(budget, cases)
}

/** The score of `size` dice that all show one of the first `index` faces, less the skipped ones. */
function keptAhead(budget: Budget, { faces, denominator, skipped }: Pool, index: number, size: number): Series {
  budget.products(index, bitsOf(denominator), 0)
  const ahead = faces.slice(0, index).reverse()
  if (size > skipped) return fold(budget, { faces: ahead, denominator, size, skipped: 0, kept: size - skipped })
  const weight = ahead.reduce((sum, face) => sum + face.weight, 0n)
  return times(budget, only(0, weight, denominator), size)
}

/**
 * For each number of dice ahead of a face: the ways to choose them, times the chance that all the others are
 * on that face or behind it, and that no more are behind it than the pool drops at its end.
 */
function chancesOfTheRest(budget: Budget, pool: Pool, on: bigint, behind: bigint): Series[] {
  const { size, denominator } = pool
  const reached = pool.skipped + pool.kept
  const spare = size - reached
  budget.products(8 * reached, size * bitsOf(denominator), bitsOf(denominator))
  budget.products(reached, size * bitsOf(denominator), size)
  const ways = [1n]
  for (let count = 1; count < reached; count++) {
    ways.push(((ways[count - 1] as bigint) * BigInt(size - count + 1)) / BigInt(count))
  }
  let allowed = raise(budget, on + behind, spare)
  let whole = raise(budget, denominator, spare)
  // One more die spoils the rolls where it falls behind while `spare` dice already have.
  let spoilt = raise(budget, behind, spare + 1)
  const chances: Series[] = []
  for (let others = spare + 1; others <= size; others++) {
    allowed = allowed * (on + behind) - spoilt
    whole *= denominator
    spoilt = (spoilt * on * BigInt(others)) / BigInt(others - spare)
    chances.push(only(0, allowed * (ways[size - others] as bigint), whole))
  }
  return chances.reverse()
}
