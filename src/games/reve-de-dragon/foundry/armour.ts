import { best } from '../../../engine/data.ts'
import type { Armour } from '../gear/belongings.ts'
import { armourModels } from '../gear/equipment.ts'
import { type Carried, carry, encumbranceOf, priceOf, quantityOf } from './goods.ts'
import { armourNames } from './names.ts'
import type { FoundryRecord } from './part.ts'

/** RDD-37: Foundry writes worn armour as dice, `1d3` and then `1d3-1`. */
const wornDice = /^1?d([1-9]|[1-4]\d)(?:[-−](\d\d?))?$/i

function readSuit(item: FoundryRecord): Armour {
  const kind = armourNames.roughly(item.name) ?? null
  const model = kind ? armourModels[kind] : undefined
  const [, sides, less = 0] = wornDice.exec(item.text('protection').replaceAll(' ', '')) ?? []
  const protection = sides ? Number(sides) : item.whole('protection', item.field('protection'), [0, 50])
  const penalty = item.whole('malus', item.field('penalty'), [-20, 0])
  return {
    kind,
    name: armourNames.exactly(item.name) ? null : item.name,
    protection: protection ?? model?.protection ?? 0,
    degraded: sides ? 1 + Number(less) : 0,
    penalty: penalty ?? model?.penalty ?? 0,
    wear: item.whole('deterioration', item.field('wear'), [0, 1000]) ?? 0,
    encumbrance: encumbranceOf(item) ?? model?.encumbrance ?? 0,
    price: priceOf(item) ?? model?.price ?? 0,
  }
}

/** RDD-33: one suit at a time. The best of those equipped is worn, and the rest is carried. */
export function readArmour(items: readonly FoundryRecord[], carried: Carried): Armour | null {
  const suits = items.map((item) => ({ item, suit: readSuit(item) }))
  const worn = best(
    suits.filter(({ item }) => item.flag('equipe')),
    ({ suit }) => suit.protection,
  )
  for (const { item, suit } of suits.filter((each) => each !== worn)) {
    item.warn(item.flag('equipe') ? 'secondArmour' : 'armourNotWorn', { name: item.name })
    carry(carried, item, quantityOf(item), suit.encumbrance)
  }
  return worn?.suit ?? null
}
