import type { Good } from '../../engine/rules/goods.ts'
import type { Id } from '../../engine/state.ts'

/** What the party owns in common. It weighs on nobody. */
export interface Stash {
  purse: number
  goods: Record<Id, Good>
}

export function emptyStash(): Stash {
  return { purse: 0, goods: {} }
}
