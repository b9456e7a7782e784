import { refuse } from '../error.ts'
import { checkTotal, limits } from '../limits.ts'
import { parse } from '../notation/parse.ts'
import type { Problem } from '../problem.ts'
import { Budget, bitsOf } from './budget.ts'
import { isWhole, mapSpread, repeated, type Spread } from './spread.ts'
import { weigh } from './weigh.ts'
import { gcd, shareOf } from './whole.ts'

export type OddsOptions = {
  /** The most dice that one die may add by exploding: 9 by default. */
  depth?: number
}

/** The chance of `value` is exactly `weight / denominator`; `probability` is that, as a float. */
export type Outcome = { value: number; weight: bigint; probability: number }

export type Odds = {
  expression: string
  /** Every total that can come up, rising. For `repeat`, the sum of its totals. */
  outcomes: Outcome[]
  /** The least that makes every weight whole. It is the sum of the weights and of `leftOut`. */
  denominator: bigint
  /** The weight of the rolls where a die explodes beyond `depth`. They are in no outcome. */
  leftOut: bigint
  depth: number
  /** Reduced. Like `deviation`, it is that of the rolls that are not left out. */
  mean: { numerator: bigint; denominator: bigint }
  /** The standard deviation. */
  deviation: number
  /** How many totals `repeat` adds up, or 1. */
  repeat: number
  warnings: Problem[]
}

/** The exact odds of an expression's total, or a `DiceError` if any of its rolls is refused or they cost too much. */
export function odds(expression: string, { depth = 9 }: OddsOptions = {}): Odds {
  const { body, repeat, warnings } = parse(expression)
  if (!Number.isInteger(depth) || depth < 1 || depth > limits.depth) {
    refuse('dice.depth', { depth: String(depth), limit: limits.depth })
  }
  const budget = new Budget()
  const once = totalsOf(budget, weigh(body, { budget, depth }))
  const totals = reduced(budget, repeat === 1 ? once : totalsOf(budget, repeated(budget, once, repeat)))
  const { denominator } = totals
  budget.products(7 * totals.outcomes.length, bitsOf(denominator), 0)
  const share = shareOf(denominator)
  const outcomes = totals.outcomes.map(({ value, weight }) => ({ value, weight, probability: share(weight) }))
  const { followed, mean, deviation } = momentsOf(budget, outcomes)
  const leftOut = denominator - followed
  return { expression, outcomes, denominator, leftOut, depth, mean, deviation, repeat, warnings }
}

function totalsOf(budget: Budget, spread: Spread): Spread<number> {
  const totals = isWhole(spread) ? spread : mapSpread(budget, spread, (value) => checkTotal(value, 1))
  for (const { value } of totals.outcomes) checkTotal(value, 1)
  totals.outcomes.sort((a, b) => a.value - b.value)
  return totals
}

function reduced(budget: Budget, totals: Spread<number>): Spread<number> {
  let divisor = totals.denominator
  for (const { weight } of totals.outcomes) {
    divisor = gcd(budget, divisor, weight)
    if (divisor === 1n) return totals
  }
  budget.products(totals.outcomes.length, bitsOf(totals.denominator), bitsOf(divisor))
  const outcomes = totals.outcomes.map(({ value, weight }) => ({ value, weight: weight / divisor }))
  return { outcomes, denominator: totals.denominator / divisor }
}

function momentsOf(
  budget: Budget,
  outcomes: readonly Outcome[],
): Pick<Odds, 'mean' | 'deviation'> & { followed: bigint } {
  let [followed, sum] = [0n, 0n]
  for (const { value, weight } of outcomes) {
    followed += weight
    sum += BigInt(value) * weight
  }
  const divisor = gcd(budget, sum < 0n ? -sum : sum, followed)
  // Measured from a whole number near the mean, so that large totals cost the deviation no precision.
  const centre = Number(sum / followed)
  const share = shareOf(followed)
  const offset = share(sum % followed)
  let variance = 0
  for (const { value, weight } of outcomes) variance += share(weight) * (value - centre - offset) ** 2
  const mean = { numerator: sum / divisor, denominator: followed / divisor }
  return { followed, mean, deviation: Math.sqrt(variance) }
}
