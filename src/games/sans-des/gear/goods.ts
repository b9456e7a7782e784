import { linkTo } from '../../../engine/rules/content.ts'
import type { Goods, Ware } from '../../../engine/rules/goods.ts'
import { armours, weapons } from '../content/arms.ts'
import { everydayGoods } from '../content/goods.ts'
import { loadLimits, profileOf } from '../sheet/profile.ts'
import { type Belonging, byId, type Character, isOpen, type Thing, thingSchema } from '../sheet/sheet.ts'
import type { Context, Play, SansDes } from '../types.ts'
import { refuse } from '../words.ts'
import { belongingLabel, entryOf, everydayGoodOf, weightOf } from './gear.ts'

const isSameThing = (a: Thing, b: Thing): boolean =>
  a.name === b.name && a.weapon === b.weapon && a.armour === b.armour && a.weight === b.weight && a.entry === b.entry

function wareOf(context: Context, key: string, thing: Thing): Ware<Thing> {
  const price = (entryOf(context, thing) ?? everydayGoodOf(context, thing))?.price
  return { key, thing, label: belongingLabel(context, thing), ...(price !== undefined && { price }) }
}

export function pickUp(play: Play, { belongings }: Character, belonging: Belonging): void {
  const [, stack] = byId(belongings).find(([, each]) => isSameThing(each, belonging)) ?? []
  if (stack) stack.count += belonging.count
  else belongings[play.newId()] = belonging
}

/** SAN-02: nobody picks up more than they can carry. */
export function refuseOverload(context: Context, character: Character, added: Thing): void {
  const { load, carried } = profileOf(context, character)
  if (load === 'overloaded' && weightOf(context, added) > 0)
    refuse('tooHeavy', { name: character.name, carried, limit: loadLimits(character).heavy })
}

export const goods: Goods<SansDes, Thing> = {
  coins: [{ id: 'plain', value: 1 }],
  thing: thingSchema,
  carried: ({ belongings }, context) =>
    byId(belongings)
      .filter(([, { weapon }]) => !(weapon && weapons.get(context, weapon)?.natural))
      .map(([key, { count, stowed: _stowed, ...thing }]) => ({ ...wareOf(context, key, thing), count })),
  take(_play, character, key, count) {
    const belonging = character.belongings[key] as Belonging
    belonging.count -= count
    if (belonging.count > 0) return
    delete character.belongings[key]
    if (character.inHand === key) character.inHand = null
  },
  give(play, character, thing, count) {
    pickUp(play, character, { ...thing, count, stowed: false })
    // A foe ends up overloaded instead: a refusal would tell the giver their Strength.
    if (isOpen(character)) refuseOverload(play, character, thing)
  },
  wares: (context) => [
    ...weapons
      .offered(context)
      .flatMap(([id, { natural }]) => (natural ? [] : wareOf(context, `weapon:${id}`, { weapon: id }))),
    ...armours.offered(context).map(([id]) => wareOf(context, `armour:${id}`, { armour: id })),
    ...everydayGoods
      .offeredIds(context)
      .map((id) => linkTo(everydayGoods, id))
      .map((entry) => wareOf(context, entry, { entry })),
  ],
  plain: (name, entry) => ({ name, ...(entry && { entry }) }),
}
