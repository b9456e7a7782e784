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
