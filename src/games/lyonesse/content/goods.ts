import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { name, price } from '../../../engine/rules/schemas.ts'

const prices = {
  meal: 1,
  bed: 2,
  cider: 1,
  wine: 4,
  rations: 1,
  candles: 1,
  torch: 1,
  lantern: 5,
  tinderbox: 2,
  rope: 3,
  grapnel: 5,
  spade: 4,
  net: 6,
  sack: 1,
  blanket: 3,
  cloak: 6,
  boots: 8,
  finery: 45,
  salves: 8,
  writing: 10,
  mirror: 15,
  dice: 2,
  lute: 25,
  salt: 2,
  goose: 3,
  mule: 50,
  horse: 120,
  boat: 70,
}

/** No source names any goods, or any price: these are ours. */
export const everydayGoods = contentList({
  kind: 'ware',
  rule: 'LYO-10',
  standIn: true,
  schema: z.strictObject({ name, price }),
  entries: Object.fromEntries(Object.entries(prices).map(([id, coins]) => [id, { price: coins }])),
})
