import type * as z from 'zod'
import { type ContentList, contentList } from '../../engine/content.ts'
import { keysOf, own } from '../../engine/data.ts'
import type { Context } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import { armourFigures, type Item, itemSchema, weaponFigures } from './belongings.ts'
import { armourModels, herbLevels, weaponModels } from './equipment.ts'
import { entrySchema, fields } from './schemas.ts'

type Source = Pick<Context, 'content'>

function listOf<T extends { name?: string | undefined }>(
  kind: string,
  rule: string,
  schema: z.ZodType<T>,
  models: Record<string, object>,
): ContentList<T> {
  return contentList({ kind, rule, schema, entries: fields(keysOf(models), (id) => schema.parse(models[id])) })
}

export const weaponList = listOf('weapon', 'RDD-32', entrySchema(weaponFigures), weaponModels)
export const armourList = listOf('armour', 'RDD-33', entrySchema(armourFigures), armourModels)

/** RDD-54: in deniers a sprig, by level. */
const herbPrices = [2, 3, 6, 10, 20, 30, 40, 60, 90, 200]

/** The figures of bandages, water and food are ours. */
export const itemList = listOf(
  'item',
  'RDD-12',
  entrySchema({
    kind: itemSchema.shape.kind.meta({ label: 'field.countsAs', words: 'item' }),
    encumbrance: itemSchema.shape.encumbrance,
    price: weaponFigures.price,
  }),
  {
    bandage: { kind: 'bandage', price: 0.01 },
    water: { kind: 'water', encumbrance: 0.05 },
    food: { kind: 'food', encumbrance: 0.1, price: 0.02 },
    arrow: { kind: 'arrow', encumbrance: 0.1, price: 0.1 },
    ...fields(keysOf(herbLevels), (kind) => ({ kind, price: (herbPrices[herbLevels[kind] - 1] ?? 0) / 100 })),
  },
)

/** A weapon or a suit of armour as a sheet takes it: with all its figures, so that it wears on its own. */
export function copyOf(source: Source, list: typeof weaponList | typeof armourList, id: Id): object | undefined {
  const entry = list.get(source, id)
  return entry && { ...entry, kind: own<object>(list.entries, id) ? id : null }
}

export function itemOf(source: Source, id: Id, quantity: number): Item | undefined {
  const entry = itemList.get(source, id)
  return entry && { kind: entry.kind, name: entry.name ?? null, encumbrance: entry.encumbrance, quantity }
}
