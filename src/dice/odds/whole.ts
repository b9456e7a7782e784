import { type Budget, bitsOf } from './budget.ts'

export function gcd(budget: Budget, one: bigint, other: bigint): bigint {
  let [divisor, rest] = one < other ? [other, one] : [one, other]
  const bits = bitsOf(rest)
  budget.products(1, bitsOf(divisor) - bits, bits)
  // Most calls end after a division or two, so the others are paid for as they go.
  while (rest !== 0n) {
    budget.products(1, bits, 0)
    ;[divisor, rest] = [rest, divisor % rest]
  }
  return divisor
}

export function commonDenominator(budget: Budget, parts: readonly { denominator: bigint }[]): bigint {
  let common = parts[0]?.denominator ?? 1n
  for (const { denominator } of parts) {
    if (denominator !== common) common *= denominator / gcd(budget, common, denominator)
  }
  return common
}

export function raise(budget: Budget, base: bigint, exponent: number): bigint {
  const half = (bitsOf(base) * exponent) / 2
  budget.products(2, half, half)
  return base ** BigInt(exponent)
}

/** Turns weights into floating-point shares of a whole, even one too large for a float. */
export function shareOf(whole: bigint): (weight: bigint) => number {
  const shift = BigInt(Math.max(0, Math.ceil(bitsOf(whole)) - 900))
  const divisor = Number(whole >> shift)
  return shift === 0n ? (weight) => Number(weight) / divisor : (weight) => Number(weight >> shift) / divisor
}
