/** A figure with its 95% interval. The three are equal when it is exact. */
export interface Estimate {
  value: number
  low: number
  high: number
}

const z = 1.959964

export function exactly(value: number): Estimate {
  return { value, low: value, high: value }
}

/** A chance, with Wilson's interval: unlike the usual one, it still says something of what never came up. */
export function proportion(count: number, trials: number): Estimate {
  const spread = z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4)
  const bound = (sign: number): number => (count + (z * z) / 2 + sign * spread) / (trials + z * z)
  return { value: count / trials, low: count === 0 ? 0 : bound(-1), high: count === trials ? 1 : bound(1) }
}

/** The mean of values that each came up so many times. None is below 0, and nor is its interval. */
export function average(counts: readonly (readonly [value: number, count: number])[]): Estimate {
  const total = (term: (value: number) => number): number =>
    counts.reduce((sum, [value, count]) => sum + term(value) * count, 0)
  const trials = total(() => 1)
  const mean = total((value) => value) / trials
  const spread = z * Math.sqrt(total((value) => (value - mean) ** 2) / Math.max(1, trials - 1) / trials)
  return { value: mean, low: Math.max(0, mean - spread), high: mean + spread }
}

/** What is gained by going from one figure to the other, with Newcombe's interval. */
export function gap(from: Estimate, to: Estimate): Estimate {
  const value = to.value - from.value
  return {
    value,
    low: value - Math.hypot(to.value - to.low, from.high - from.value),
    high: value + Math.hypot(to.high - to.value, from.value - from.low),
  }
}
