import type { Potion } from '../magic/state.ts'

/** RDD-56: its healing points. */
export function powerOf({ bonus, stored }: Potion): number {
  return bonus * stored
}
