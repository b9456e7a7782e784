// A series is a polynomial, whose exponents are the values: adding rolls multiplies their polynomials.
// Dice have long runs of equal weights, so P(x)·(1 − x) has far fewer terms than P(x): two, for a plain die.
import { type Budget, bitsOf } from './budget.ts'
import { addInto, filled, NEVER, only, type Series } from './series.ts'
import { raise } from './whole.ts'

type Term = { degree: number; factor: bigint }

/** The terms of P(x), or of P(x)·(1 − x) if `differenced`. */
function termsOf(weights: readonly bigint[], differenced: boolean): Term[] {
  const terms: Term[] = []
  for (let degree = 0, previous = 0n; degree <= weights.length; degree++) {
    const weight = weights[degree] ?? 0n
    if (weight !== previous) terms.push({ degree, factor: weight - previous })
    if (differenced) previous = weight
  }
  return terms
}

/** The shorter way to write a polynomial, and the passes that it takes to multiply by it. */
function formOf(weights: readonly bigint[]): { differenced: boolean; passes: number } {
  let [plain, changes, previous] = [0, 2, 0n]
  for (const weight of weights) {
    if (weight !== 0n) plain++
    if (weight !== previous) changes++
    previous = weight
  }
  return { differenced: changes < plain, passes: Math.min(plain, changes) }
}

/** The sum of two independent rolls. */
export function plus(budget: Budget, one: Series, other: Series): Series {
  if (one.weights.length === 0 || other.weights.length === 0) return NEVER
  const [long, short] = one.weights.length < other.weights.length ? [other, one] : [one, other]
  const length = long.weights.length + short.weights.length - 1
  const weights = filled(budget, length + 1, 0n)
  const { differenced, passes } = formOf(short.weights)
  budget.products(10 + passes * long.weights.length, bitsOf(long.denominator), bitsOf(short.denominator))
  for (const { degree, factor } of termsOf(short.weights, differenced)) addInto(weights, degree, long.weights, factor)
  weights.pop()
  if (differenced) {
    for (let at = 1; at < length; at++) weights[at] = (weights[at] as bigint) + (weights[at - 1] as bigint)
  }
  return { low: long.low + short.low, weights, denominator: long.denominator * short.denominator }
}

/** Weight k of a power takes `(constant − k·slope)` times the weight that stands `back` places before it. */
type Link = { back: number; constant: bigint; slope: bigint }

/**
 * F = Pⁿ satisfies P·F′ = n·P′·F; with Q = P·(1 − x), it satisfies Q·(1 − x)·F′ = n·(Q′·(1 − x) + Q)·F.
 * Equating the coefficients of either gives each weight from a few earlier ones (J. C. P. Miller's recurrence).
 */
function linksOf(weights: readonly bigint[], count: number, differenced: boolean): Link[] {
  const links = new Map<number, Link>()
  const link = (back: number, constant: bigint, slope: bigint): void => {
    const known = links.get(back) ?? { constant: 0n, slope: 0n }
    if (back > 0) links.set(back, { back, constant: known.constant + constant, slope: known.slope + slope })
  }
  for (const { degree, factor } of termsOf(weights, differenced)) {
    link(degree, BigInt((count + 1) * degree) * factor, factor)
    if (differenced) link(degree + 1, BigInt((count + 1) * -degree + count - 1) * factor, -factor)
  }
  return [...links.values()]
}

/** The sum of `count` independent rolls of the same kind. */
export function times(budget: Budget, series: Series, count: number): Series {
  if (count === 0) return only(0)
  const { weights: faces } = series
  const [first] = faces
  if (count === 1 || first === undefined) return series
  const last = (faces.length - 1) * count
  const weights = filled(budget, last + 1, 0n)
  const isSymmetric = faces.every((weight, index) => weight === faces[faces.length - 1 - index])
  const computed = isSymmetric ? Math.floor(last / 2) : last
  const { differenced, passes } = formOf(faces)
  const bits = bitsOf(series.denominator)
  budget.entries(2 * passes)
  const links = linksOf(faces, count, differenced && passes * 2 < faces.length + 4)
  budget.products(computed * (1.5 * links.length + 3), bits * count, bits)
  const denominator = raise(budget, series.denominator, count)
  weights[0] = raise(budget, first, count)
  for (let at = 1; at <= computed; at++) {
    const k = BigInt(at)
    let sum = 0n
    for (const { back, constant, slope } of links) {
      if (back > at) break
      sum += (constant - k * slope) * (weights[at - back] as bigint)
    }
    weights[at] = sum / (k * first)
  }
  for (let at = computed + 1; at <= last; at++) weights[at] = weights[last - at] as bigint
  return { low: series.low * count, weights, denominator }
}
