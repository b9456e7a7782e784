/** Some of these sets that hold `size` items between them, the earliest if possible. */
function setsHolding(sets: readonly number[][], size: number): number[] | undefined {
  const found = new Map<number, number[][]>([[0, []]])
  for (const set of sets) {
    if (found.has(size)) break
    for (const [held, chosen] of [...found]) {
      if (held + set.length <= size && !found.has(held + set.length)) found.set(held + set.length, [...chosen, set])
    }
  }
  return found.get(size)?.flat()
}

interface Rounding {
  /** What they must add up to, if not their own sum. */
  total?: number
  /** Equal shares read the same even if the total is then off, so that a fair die looks fair. */
  keepTies?: boolean
}

/**
 * Rounds shares of one whole to multiples of `1 / steps`, so that they still add up: those nearest to halfway are
 * rounded the other way. A share within a step of 0 or 1 is left as it is, to be shown as "under 0.1%".
 */
export function roundedShares(shares: readonly number[], steps: number, { total, keepTies }: Rounding = {}): number[] {
  const isSlight = (share: number): boolean => share * steps < 1 || share * steps > steps - 1
  // Floats that stand for the same fraction may differ in their last digits.
  const exact = shares.map((share) => (isSlight(share) ? 0 : Math.round(share * steps * 1e6) / 1e6))
  const sum = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)
  const rounded = exact.map(Math.round)
  const wanted = total === undefined ? sum(exact) : (total - sum(shares.filter(isSlight))) * steps
  const excess = sum(rounded) - Math.round(wanted)
  const error = (value: number): number => (Math.round(value) - value) * Math.sign(excess)

  const equals = new Map<number, number[]>()
  for (const [index, value] of exact.entries()) {
    if (error(value) > 0) equals.set(value, [index, ...(equals.get(value) ?? [])])
  }
  const sets = [...equals].sort(([a], [b]) => error(b) - error(a) || b - a).map(([, indexes]) => indexes)
  const moved = new Set(setsHolding(sets, Math.abs(excess)) ?? (keepTies ? [] : sets.flat().slice(0, Math.abs(excess))))
  return shares.map((share, index) =>
    isSlight(share) ? share : ((rounded[index] ?? 0) - (moved.has(index) ? Math.sign(excess) : 0)) / steps,
  )
}
