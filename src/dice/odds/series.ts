import { type Budget, bitsOf } from './budget.ts'
import { commonDenominator } from './whole.ts'

/**
 * The odds of a whole number: `weights[i] / denominator` is the chance of `low + i`. Neither end weighs 0.
 * The chances may add up to less than 1: a series may be one case among others, or lack the rolls left out.
 */
export type Series = { low: number; weights: readonly bigint[]; denominator: bigint }

export const NEVER: Series = { low: 0, weights: [], denominator: 1n }

export function only(value: number, weight = 1n, denominator = 1n): Series {
  return weight === 0n ? NEVER : { low: value, weights: [weight], denominator }
}

export function filled(budget: Budget, length: number, weight: bigint): bigint[] {
  budget.spend(700 + 20 * length)
  return new Array<bigint>(length).fill(weight)
}

export function uniform(budget: Budget, low: number, high: number): Series {
  return { low, weights: filled(budget, high - low + 1, 1n), denominator: BigInt(high - low + 1) }
}

/** The values that can come up, rising. */
export function outcomesOf(budget: Budget, { low, weights }: Series): { value: number; weight: bigint }[] {
  budget.spend(180 * weights.length)
  const outcomes: { value: number; weight: bigint }[] = []
  weights.forEach((weight, index) => {
    if (weight !== 0n) outcomes.push({ value: low + index, weight })
  })
  return outcomes
}

export function seriesOf(
  budget: Budget,
  outcomes: readonly { value: number; weight: bigint }[],
  denominator: bigint,
): Series {
  const possible = outcomes.filter(({ weight }) => weight !== 0n)
  if (possible.length === 0) return NEVER
  const low = possible.reduce((least, { value }) => Math.min(least, value), Infinity)
  const high = possible.reduce((most, { value }) => Math.max(most, value), -Infinity)
  const weights = filled(budget, high - low + 1, 0n)
  budget.products(2 * possible.length, bitsOf(denominator), 0)
  for (const { value, weight } of possible) weights[value - low] = (weights[value - low] as bigint) + weight
  return { low, weights, denominator }
}

export function mapSeries(budget: Budget, series: Series, change: (value: number) => number): Series {
  const outcomes = outcomesOf(budget, series).map(({ value, weight }) => ({ value: change(value), weight }))
  return seriesOf(budget, outcomes, series.denominator)
}

export function where(budget: Budget, series: Series, test: (value: number) => boolean): Series {
  const outcomes = outcomesOf(budget, series).filter(({ value }) => test(value))
  return seriesOf(budget, outcomes, series.denominator)
}

export function weightOf(budget: Budget, { weights, denominator }: Series): bigint {
  budget.products(weights.length, bitsOf(denominator), 0)
  return weights.reduce((sum, weight) => sum + weight, 0n)
}

/** The same odds, once this case is known to hold. */
export function given(budget: Budget, series: Series): Series {
  return { ...series, denominator: weightOf(budget, series) }
}

/** Puts together cases that exclude each other. */
export function either(budget: Budget, cases: readonly Series[]): Series {
  const parts = cases.filter(({ weights }) => weights.length > 0)
  if (parts.length < 2) return parts[0] ?? NEVER
  const denominator = commonDenominator(budget, parts)
  const bits = bitsOf(denominator)
  const low = parts.reduce((least, part) => Math.min(least, part.low), Infinity)
  const end = parts.reduce((most, part) => Math.max(most, part.low + part.weights.length), -Infinity)
  const weights = filled(budget, end - low, 0n)
  for (const part of parts) {
    const factor = denominator / part.denominator
    const factorBits = bitsOf(factor)
    budget.products(4 + part.weights.length, bits - factorBits, factorBits)
    addInto(weights, part.low - low, part.weights, factor)
  }
  return { low, weights, denominator }
}

export function addInto(sums: bigint[], offset: number, weights: readonly bigint[], factor: bigint): void {
  const [isOne, isMinusOne] = [factor === 1n, factor === -1n]
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index] as bigint
    const sum = sums[offset + index] as bigint
    if (isOne) sums[offset + index] = sum === 0n ? weight : sum + weight
    else sums[offset + index] = isMinusOne ? sum - weight : sum + weight * factor
  }
}
