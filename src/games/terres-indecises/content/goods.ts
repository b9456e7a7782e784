import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { name, price } from '../../../engine/rules/schemas.ts'

const prices = {
  meal: 1,
  bed: 2,
  beer: 1,
  keg: 12,
  sausage: 2,
  cheese: 5,
  powder: 3,
  powderKeg: 25,
  fuse: 1,
  rope: 3,
  grapnel: 4,
  lantern: 4,
  tinderbox: 1,
  crowbar: 4,
  lockpicks: 10,
  tools: 12,
  bandages: 2,
  spyglass: 20,
  map: 6,
  umbrella: 15,
  beard: 3,
  hat: 8,
  stilts: 5,
  cards: 2,
  pigeon: 4,
  ticket: 3,
  goat: 30,
  skiff: 250,
}

/** No source names any goods, or any price: these are ours. */
export const everydayGoods = contentList({
  kind: 'ware',
  rule: 'IND-14',
  standIn: true,
  schema: z.strictObject({ name, price }),
  entries: Object.fromEntries(Object.entries(prices).map(([id, coins]) => [id, { price: coins }])),
})
