import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, name, price } from '../../../engine/rules/schemas.ts'
import { kilograms } from './fields.ts'

const ware = z.strictObject({ name, weight: kilograms.default(0), price })

export type EverydayGood = z.output<typeof ware>

/** The game names no goods and no coin. What walks by itself, or is used on the spot, weighs nothing. */
export const everydayGoods = contentList({
  kind: 'ware',
  rule: 'SAN-02',
  standIn: true,
  schema: ware,
  entries: entriesOf(ware, {
    meal: { price: 1 },
    bed: { price: 2 },
    rations: { price: 1, weight: 1 },
    waterskin: { price: 2, weight: 2 },
    brandy: { price: 3, weight: 0.5 },
    torch: { price: 1, weight: 0.5 },
    lantern: { price: 5, weight: 1 },
    tinderbox: { price: 2, weight: 0.1 },
    rope: { price: 3, weight: 2 },
    grapnel: { price: 5, weight: 1.5 },
    ladder: { price: 4, weight: 10 },
    spade: { price: 4, weight: 2 },
    crowbar: { price: 5, weight: 2.5 },
    lockpicks: { price: 15, weight: 0.2 },
    blanket: { price: 3, weight: 2 },
    cloak: { price: 7, weight: 2.5 },
    finery: { price: 40, weight: 2 },
    tent: { price: 12, weight: 8 },
    cookingPot: { price: 3, weight: 2 },
    bandages: { price: 2, weight: 0.2 },
    writing: { price: 3, weight: 0.3 },
    map: { price: 10, weight: 0.1 },
    mirror: { price: 8, weight: 0.2 },
    fiddle: { price: 20, weight: 1.5 },
    mule: { price: 50 },
    horse: { price: 120 },
  }),
})
