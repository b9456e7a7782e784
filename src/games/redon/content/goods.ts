import { contentList } from '../../../engine/rules/content.ts'
import { int, name } from '../../../engine/rules/schemas.ts'
import { fields, filled } from './fields.ts'

const prices = {
  meal: 1,
  room: 1,
  wine: 2,
  rations: 2,
  waterskin: 1,
  torches: 1,
  lantern: 3,
  tinderbox: 1,
  rope: 2,
  grapnel: 3,
  spade: 2,
  crowbar: 2,
  lockpicks: 12,
  blanket: 1,
  furs: 10,
  finery: 30,
  tent: 8,
  bandages: 2,
  poppy: 5,
  arrows: 2,
  writing: 4,
  spyglass: 60,
  lute: 15,
  mule: 20,
  camel: 45,
  horse: 70,
}

const goodSchema = fields({ name, price: int(0, 1_000_000) })

/** The book prices only armour and shields: these goods are ours, on the same scale. */
export const everydayGoods = contentList({
  kind: 'ware',
  rule: 'RED-11',
  standIn: true,
  ...filled(goodSchema, Object.fromEntries(Object.entries(prices).map(([id, price]) => [id, { price }]))),
})
