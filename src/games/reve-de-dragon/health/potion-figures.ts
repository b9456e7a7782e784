import type { Label } from '../../../engine/words/label.ts'
import { nameOf } from '../gear/belongings.ts'
import type { Potion } from '../magic/state.ts'
import { word } from '../words.ts'

export function potionName({ herb, herbName, stored }: Potion): Label {
  return word('potion.named', { herb: nameOf('item', { kind: herb, name: herbName ?? null }), stored })
}

/** RDD-56: its healing points. */
export function powerOf({ bonus, stored }: Potion): number {
  return bonus * stored
}
