// The lists of goods that have figures of their own.
import * as z from 'zod'
import type { Context } from '../../../engine/play.ts'
import { type ContentEntry, type ContentList, contentList, linkTo } from '../../../engine/rules/content.ts'
import { entriesOf, int, name } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { entrySchema, level, worded } from '../sheet/schemas.ts'
import { capacity, gemFigures, type Item, itemSchema, price, vehicleFigures, weight } from './belongings.ts'
import type { Items } from './containers.ts'
import { appraise } from './gems.ts'
import { ourBooks, ourContainers, ourGems, ourVehicles } from './our-goods.ts'

const containerSchema = entrySchema({ capacity: capacity.default(1), encumbrance: weight, price })

export const containerList = contentList({
  kind: 'container',
  rule: 'RDD-78',
  standIn: true,
  schema: containerSchema,
  entries: entriesOf(containerSchema, ourContainers),
})

const cargo = z.strictObject({
  kind: idSchema.nullable().default(null).meta({ opaque: true, label: 'field.countsAs' }),
  ...worded({ name, quantity: itemSchema.shape.quantity, encumbrance: weight }),
})

const vehicleSchema = entrySchema({
  ...vehicleFigures,
  capacity: capacity.default(0),
  price,
  /** What each one comes loaded with. */
  cargo: z.array(cargo).max(2000).default([]),
})

export const vehicleList = contentList({
  kind: 'vehicle',
  rule: 'RDD-77',
  standIn: true,
  schema: vehicleSchema,
  entries: entriesOf(vehicleSchema, ourVehicles),
})

const gemSchema = entrySchema(gemFigures)

export const gemList = contentList({
  kind: 'gem',
  rule: 'RDD-79',
  standIn: true,
  schema: gemSchema,
  entries: entriesOf(gemSchema, ourGems),
})

const bookSchema = entrySchema({
  difficulty: level.default(0),
  target: int(1, 1000, 4).meta({ label: 'field.points' }),
  encumbrance: weight,
  price,
})

export const bookList = contentList({
  kind: 'book',
  rule: 'RDD-81',
  standIn: true,
  schema: bookSchema,
  entries: entriesOf(bookSchema, ourBooks),
})

export interface SpecialWare {
  list: ContentList
  id: Id
  item: Item
  contents?: Items
  /** In sols. */
  price: number
}

type Figures = Partial<Item> & Pick<SpecialWare, 'price' | 'contents'>

function waresOf<T extends ContentEntry>(
  context: Context,
  list: ContentList<T>,
  figuresOf: (entry: T) => Figures,
): SpecialWare[] {
  return list.offered(context).map(([id, entry]) => {
    const { price, contents, ...figures } = figuresOf(entry)
    const item = { kind: null, name: entry.name ?? null, quantity: 1, encumbrance: 0, ...figures }
    return { list, id, price, item: { ...item, entry: linkTo(list, id) }, ...(contents && { contents }) }
  })
}

export function vehicleOf({
  name: _name,
  capacity,
  price,
  cargo,
  ...figures
}: z.output<typeof vehicleSchema>): Figures {
  const vehicle = { ...figures, maxResistance: figures.resistance, maxStructure: figures.structure }
  const contents = Object.fromEntries(cargo.map((line, index) => [`cargo${index}`, itemSchema.parse(line)]))
  return { capacity, price, vehicle, ...(cargo.length > 0 && { contents }) }
}

export function specialWares(context: Context): SpecialWare[] {
  return [
    ...waresOf(context, containerList, ({ capacity, encumbrance, price }) => ({ capacity, encumbrance, price })),
    ...waresOf(context, vehicleList, vehicleOf),
    ...waresOf(context, gemList, ({ name: _name, ...gem }) => {
      const { encumbrance, price } = appraise(gem)
      return { gem, encumbrance, price }
    }),
    ...waresOf(context, bookList, ({ encumbrance, price }) => ({ encumbrance, price })),
  ]
}
