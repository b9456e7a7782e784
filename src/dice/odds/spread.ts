import { add, type Exact, toJson } from '../exact.ts'
import { type Budget, bitsOf } from './budget.ts'
import { outcomesOf, type Series, seriesOf } from './series.ts'
import { plus, times } from './sums.ts'

/** The odds of any value, whole or not: each value that can come up is listed once, in no set order. */
export type Spread<Value = Exact> = { outcomes: { value: Value; weight: bigint }[]; denominator: bigint }

export function certain<Value extends Exact>(value: Value): Spread<Value> {
  return { outcomes: [{ value, weight: 1n }], denominator: 1n }
}

export function spreadOf(budget: Budget, series: Series): Spread<number> {
  return { outcomes: outcomesOf(budget, series), denominator: series.denominator }
}

export function isWhole(spread: Spread): spread is Spread<number> {
  return spread.outcomes.every(({ value }) => typeof value === 'number')
}

function bitsOfValue(value: Exact): number {
  if (typeof value === 'number') return Math.log2(Math.abs(value) + 1)
  return bitsOf(value.numerator < 0n ? -value.numerator : value.numerator) + bitsOf(value.denominator)
}

/** Pays for arithmetic on values of these spreads, which is slow as soon as it leaves the safe integers. */
export function payForValues(budget: Budget, count: number, operands: readonly Spread[], divides = false): void {
  const widest = ({ outcomes }: Spread): number =>
    outcomes.reduce((most, { value }) => Math.max(most, bitsOfValue(value)), 0)
  const bits = operands.reduce((sum, operand) => sum + widest(operand), 0)
  if (divides || bits > 53 || !operands.every(isWhole)) budget.spend(count * (1200 + 60 * bits))
  budget.entries(count)
}

/** A function of two independent rolls, tried on every pair. */
export function combine<Value extends Exact>(
  budget: Budget,
  left: Spread,
  right: Spread,
  calculate: (left: Exact, right: Exact) => Value,
  divides = false,
): Spread<Value> {
  const pairs = left.outcomes.length * right.outcomes.length
  payForValues(budget, pairs, [left, right], divides)
  budget.products(2 * pairs, bitsOf(left.denominator), bitsOf(right.denominator))
  const outcomes = new Map<number | string, { value: Value; weight: bigint }>()
  for (const one of left.outcomes) {
    for (const other of right.outcomes) {
      const value = calculate(one.value, other.value)
      const weight = one.weight * other.weight
      const key = toJson(value)
      const known = outcomes.get(key)
      if (known) known.weight += weight
      else {
        // A table that grows outruns the processor's caches, and gives the collector work.
        budget.entries(4)
        outcomes.set(key, { value, weight })
      }
    }
  }
  return { outcomes: [...outcomes.values()], denominator: left.denominator * right.denominator }
}

export function mapSpread<Value extends Exact>(
  budget: Budget,
  spread: Spread,
  change: (value: Exact) => Value,
): Spread<Value> {
  return combine(budget, spread, certain(0), change)
}

/** Whole values that lie close together add up much faster as a series. */
function asSeries(budget: Budget, spread: Spread): Series | undefined {
  if (!isWhole(spread)) return undefined
  const low = spread.outcomes.reduce((least, { value }) => Math.min(least, value), Infinity)
  const isCompact = spread.outcomes.every(({ value }) => value - low < 12 * spread.outcomes.length)
  return isCompact && Math.abs(low) < 2 ** 40 ? seriesOf(budget, spread.outcomes, spread.denominator) : undefined
}

export function sumOf(budget: Budget, left: Spread, right: Spread): Spread {
  const one = asSeries(budget, left)
  const other = one && asSeries(budget, right)
  return one && other ? spreadOf(budget, plus(budget, one, other)) : combine(budget, left, right, add)
}

export function repeated(budget: Budget, spread: Spread, count: number): Spread {
  const series = asSeries(budget, spread)
  if (series) return spreadOf(budget, times(budget, series, count))
  let sum = spread
  for (let done = 1; done < count; done++) sum = sumOf(budget, sum, spread)
  return sum
}
