import * as z from 'zod'
import { keysOf, own, recordOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { type ContentList, contentList } from '../../../engine/rules/content.ts'
import { int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { entrySchema } from '../sheet/schemas.ts'
import { type Item, origin, price, type Taste, tasteSchema, weight } from './belongings.ts'
import { herbLevels, remedyIds, supplies } from './equipment.ts'
import { everydayGoods } from './our-goods.ts'

const sold = { encumbrance: weight, price }

/** A list of things that are sold by the unit, and stack. */
export type ItemList = ContentList<{
  name?: string | undefined
  kind?: string | null
  encumbrance: number
  price: number
  taste?: Taste | undefined
}>

const countsAs = z.enum(supplies).nullable().default(null).meta({ label: 'field.countsAs', words: 'item' })

const itemEntry = entrySchema({ kind: countsAs, ...sold, taste: tasteSchema.optional() })

/** All the figures are ours, but those of arrows. */
export const itemList = contentList<z.output<typeof itemEntry>>({
  kind: 'item',
  namedIn: ['kind'],
  rule: 'RDD-12',
  schema: itemEntry,
  entries: {
    bandage: { kind: 'bandage', encumbrance: 0, price: 0.01 },
    water: { kind: 'water', encumbrance: 0.05, price: 0 },
    food: { kind: 'food', encumbrance: 0.1, price: 0.02 },
    arrow: { kind: 'arrow', encumbrance: 0.1, price: 0.1 },
    crystal: { kind: 'crystal', encumbrance: 0.05, price: 5 },
    ...recordOf(keysOf(everydayGoods), (id) => ({ kind: null, ...everydayGoods[id] })),
  },
})

/** RDD-54: in deniers a sprig, by level. */
const herbPrices = [2, 3, 6, 10, 20, 30, 40, 60, 90, 200]

export const herbList = contentList({
  kind: 'herb',
  namedIn: ['kind'],
  rule: 'RDD-54',
  schema: entrySchema({ level: int(1, 11), ...sold }),
  entries: recordOf(keysOf(herbLevels), (herb) => {
    const level = herbLevels[herb]
    return { level, encumbrance: 0, price: (herbPrices[level - 1] ?? 0) / 100 }
  }),
})

/** The sources give remedies no price. */
export const remedyList = contentList({
  kind: 'remedy',
  namedIn: ['kind', 'remedies'],
  rule: 'RDD-57',
  schema: entrySchema(sold),
  entries: recordOf(remedyIds, () => ({ encumbrance: 0, price: 0 })),
})

export const itemLists: ItemList[] = [itemList, herbList, remedyList]

/** A herb, a remedy or an everyday good is known by its id; anything else by the supply that it counts as. */
export function listedItem(context: Context, list: ItemList, id: Id, quantity: number): Item | undefined {
  const entry = list.get(context, id)
  if (!entry) return undefined
  const { kind = id, name = null, encumbrance, taste } = entry
  const known = kind ?? (list === itemList && own(everydayGoods, id) ? id : null)
  return { kind: known, name, encumbrance, quantity, ...origin(list, id), ...(taste && { taste: { ...taste } }) }
}
