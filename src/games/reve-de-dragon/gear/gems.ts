import type { Gem } from './belongings.ts'
import { weighed } from './containers.ts'

export interface Appraisal {
  inertia: number
  enchantability: number
  /** The most that it can hold. */
  dreamPoints: number
  /** In sols. */
  price: number
  encumbrance: number
}

/** RDD-79 */
export function appraise({ size, purity, quality }: Gem): Appraisal {
  const inertia = 7 - purity
  const enchantability = Math.max(0, size - inertia)
  const price = Math.max(0, size * purity + quality)
  return { inertia, enchantability, dreamPoints: 7 * enchantability, price, encumbrance: weighed(0.0007 * size) }
}
