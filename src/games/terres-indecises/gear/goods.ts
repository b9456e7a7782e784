import * as z from 'zod'
import { clone, own } from '../../../engine/data.ts'
import { linkedId, linkTo } from '../../../engine/rules/content.ts'
import type { Good, Goods, Ware } from '../../../engine/rules/goods.ts'
import type { Label } from '../../../engine/words/label.ts'
import { armours, type Slot, slots } from '../content/armour.ts'
import { everydayGoods } from '../content/goods.ts'
import { potions } from '../content/magic.ts'
import { weapons } from '../content/weapons.ts'
import { type Belonging, belongingSchema, type Character, type Weapon, weaponSchema } from '../sheet/sheet.ts'
import type { Context, Play, TerresIndecises } from '../types.ts'
import { refuse, word } from '../words.ts'
import { weaponLabel } from './arms.ts'

const thingSchema = z.union([
  z.strictObject({ weapon: weaponSchema }),
  z.strictObject({ belonging: belongingSchema.omit({ count: true }) }),
])
type Thing = z.output<typeof thingSchema>
type Item = Omit<Belonging, 'count'>

const maxWeapons = 100

/** IND-38: a piece of armour in the pack is for the torso, unless it says otherwise. */
export function slotOf({ slot }: Item): Slot {
  return slot ?? 'torso'
}

export function belongingLabel(context: Context, item: Item): Label {
  const { name, potion, armour } = item
  if (name) return { text: name }
  if (potion) return potions.label(context, potion)
  const good = linkedId(everydayGoods, item.entry)
  if (good) return everydayGoods.label(context, good)
  if (!armour) return word('field.belonging')
  return word('armour.piece', { kind: armours.label(context, armour), slot: word(`slot.${slotOf(item)}`) })
}

function wareOf(context: Context, key: string, thing: Thing): Ware<Thing> {
  if ('weapon' in thing) {
    const { weapon } = thing
    return { key, thing, label: weaponLabel(context, weapon), price: weapons.get(context, weapon.kind)?.price }
  }
  const { potion = '', armour = '', entry } = thing.belonging
  const good = linkedId(everydayGoods, entry) ?? ''
  const kind = potions.get(context, potion) ?? armours.get(context, armour) ?? everydayGoods.get(context, good)
  return { key, thing, label: belongingLabel(context, thing.belonging), price: kind?.price }
}

/** Fangs and claws stay with their owner. */
function carried(character: Character, context: Context): Good<Thing>[] {
  const good = (key: string, thing: Thing, count = 1): Good<Thing> => ({ ...wareOf(context, key, thing), count })
  return [
    ...Object.entries(character.weapons)
      .filter(([, { kind }]) => !weapons.get(context, kind)?.natural)
      .map(([id, weapon]) => good(`weapon:${id}`, { weapon })),
    ...slots.flatMap((slot) => {
      const armour = character.armour[slot]
      return armour ? [good(`worn:${slot}`, { belonging: { armour, slot } })] : []
    }),
    ...Object.entries(character.belongings).map(([id, { count, ...belonging }]) =>
      good(`belonging:${id}`, { belonging }, count),
    ),
  ]
}

export function unpack(character: Character, id: string, count: number): void {
  const item = own(character.belongings, id) as Belonging
  item.count -= count
  if (item.count === 0) delete character.belongings[id]
}

export function pack(play: Play, character: Character, item: Item, count: number): void {
  const stack = Object.values(character.belongings).find(
    (each) =>
      each.name === item.name &&
      each.entry === item.entry &&
      each.potion === item.potion &&
      each.armour === item.armour &&
      slotOf(each) === slotOf(item),
  )
  if (stack) stack.count += count
  else character.belongings[play.newId()] = { ...item, count }
}

/** In a fight, taking it in hand is an action of its own (IND-19). */
function addWeapon(play: Play, character: Character, weapon: Weapon, count: number): void {
  if (Object.keys(character.weapons).length + count > maxWeapons) refuse('cannotCarry', { name: character.name })
  for (let copy = 0; copy < count; copy++) {
    const id = play.newId()
    character.weapons[id] = clone(weapon)
    if (!play.fightOf(character.id)) character.wielded ??= id
  }
}

function requireWhole(count: number): void {
  if (!Number.isInteger(count)) refuse('wholeGoods')
}

/** The sources name neither coins nor prices. Armour that changes hands goes into the pack, since wearing it costs. */
export const goods: Goods<TerresIndecises, Thing> = {
  coins: [{ id: 'plain', value: 1 }],
  thing: thingSchema,
  carried,
  plain: (name, entry) => ({ belonging: { name, ...(entry && { entry }) } }),

  take(_play, character, key, count) {
    requireWhole(count)
    const [place, id = ''] = key.split(':')
    if (place === 'weapon') delete character.weapons[id]
    else if (place === 'worn') delete character.armour[id as Slot]
    else unpack(character, id, count)
  },

  give(play, character, thing, count) {
    requireWhole(count)
    if ('weapon' in thing) addWeapon(play, character, thing.weapon, count)
    else pack(play, character, thing.belonging, count)
  },

  /** IND-33: nobody sells a legendary weapon, unless the GM has put a price on it. The GM can hand one over. */
  wares: (context) => [
    ...weapons
      .offered(context)
      .filter(([, { natural, legendary, price }]) => !natural && (!legendary || price !== undefined || context.isGm))
      .map(([kind]) => wareOf(context, `weapon:${kind}`, { weapon: weaponSchema.parse({ kind }) })),
    ...armours
      .offeredIds(context)
      .flatMap((armour) =>
        slots.map((slot) => wareOf(context, `armour:${armour}:${slot}`, { belonging: { armour, slot } })),
      ),
    ...potions.offered(context).map(([potion]) => wareOf(context, `potion:${potion}`, { belonging: { potion } })),
    ...everydayGoods
      .offeredIds(context)
      .map((id) => linkTo(everydayGoods, id))
      .map((entry) => wareOf(context, entry, { belonging: { entry } })),
  ],
}
