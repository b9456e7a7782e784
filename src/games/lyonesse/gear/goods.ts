import { own } from '../../../engine/data.ts'
import { linkedId, linkTo } from '../../../engine/rules/content.ts'
import type { Good, Goods, Ware } from '../../../engine/rules/goods.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { everydayGoods } from '../content/goods.ts'
import { type Character, maxMissiles, type Thing, thingSchema } from '../sheet/sheet.ts'
import type { Context, Lyonesse, Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { canBeKnockedAway, isShield } from './hands.ts'

export const slots = ['main', 'off', 'armour'] as const
export type Slot = (typeof slots)[number]

export function thingLabel(context: Context, { name, weapon, armour, missile, entry }: Thing): Label {
  const good = linkedId(everydayGoods, entry)
  if (good && !name) return everydayGoods.label(context, good)
  if (weapon) return weapons.label(context, weapon)
  if (armour) return word('kit.armour', { armour: armours.label(context, armour) })
  return missile ? word('kit.missile', { missile: missiles.label(context, missile) }) : { text: name }
}

function wareOf(context: Context, key: string, thing: Thing): Ware<Thing> {
  const { weapon = '', armour = '', missile = '' } = thing
  const { price } =
    weapons.get(context, weapon) ??
    armours.get(context, armour) ??
    missiles.get(context, missile) ??
    everydayGoods.get(context, linkedId(everydayGoods, thing.entry) ?? '') ??
    {}
  return { key, thing, label: thingLabel(context, thing), ...(price !== undefined && { price }) }
}

/** Nothing for an empty slot, or for fangs and claws. */
export function thingIn(context: Context, { equipment }: Character, slot: Slot): Thing | undefined {
  const id = equipment[slot]
  if (id === null) return undefined
  if (slot === 'armour') return { name: '', armour: id }
  return canBeKnockedAway(context, id) ? { name: '', weapon: id } : undefined
}

export function isLost({ disarmed }: Character, slot: Slot): boolean {
  return slot !== 'armour' && disarmed[slot]
}

function carried(character: Character, context: Context): Good<Thing>[] {
  const one = (key: string, thing: Thing): Good<Thing> => ({ ...wareOf(context, key, thing), count: 1 })
  return [
    ...slots.flatMap((slot) => {
      const thing = thingIn(context, character, slot)
      // LYO-28: a weapon that was knocked away is out of its owner's reach, but is found with their body.
      return !thing || (isLost(character, slot) && character.status === 'active') ? [] : one(`slot:${slot}`, thing)
    }),
    ...[...new Set(character.equipment.missiles)].map((missile) => one(`missile:${missile}`, { name: '', missile })),
    ...Object.entries(character.belongings)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, { count, ...thing }]) => ({ ...wareOf(context, key, thing), count })),
  ]
}

function take(character: Character, key: string, count: number): void {
  const { equipment, belongings, disarmed } = character
  const belonging = own(belongings, key)
  const slot = slots.find((each) => key === `slot:${each}`)
  if (belonging) {
    belonging.count -= count
    if (belonging.count === 0) delete belongings[key]
  } else if (slot) {
    equipment[slot] = null
    if (slot !== 'armour') disarmed[slot] = false
  } else equipment.missiles = equipment.missiles.filter((id) => key !== `missile:${id}`)
}

function pack(play: Play, { belongings }: Character, thing: Thing, count: number): void {
  const isSame = (other: Thing): boolean =>
    (['name', 'weapon', 'armour', 'missile', 'entry'] as const).every((field) => other[field] === thing[field])
  const [first] = Object.entries(belongings)
    .flatMap(([id, other]) => (isSame(other) ? id : []))
    .sort()
  const id = first ?? play.newId()
  belongings[id] = { ...thing, count: count + (belongings[id]?.count ?? 0) }
}

/** Takes a thing up if its place is free. Nobody puts on armour in a fight. */
function takeUp(play: Play, character: Character, { weapon, armour, missile }: Thing): boolean {
  const { equipment } = character
  const id = weapon ?? armour
  if (id) {
    const slot = weapon ? (isShield(play, weapon) ? 'off' : 'main') : 'armour'
    const isBarred = slot === 'armour' ? play.fightOf(character.id) : isLost(character, slot)
    if (equipment[slot] !== null || isBarred) return false
    equipment[slot] = id
    return true
  }
  if (!missile || equipment.missiles.includes(missile) || equipment.missiles.length >= maxMissiles) return false
  equipment.missiles.push(missile)
  return true
}

/** Fills a slot from the belongings, or empties it. What was there is packed. */
export function equip(play: Play, character: Character, slot: Slot, key: Id | undefined): void {
  const { name, equipment, belongings } = character
  const wanted = key === undefined ? undefined : (own(belongings, key) ?? refuse('goodGone', { name }))
  const id = (slot === 'armour' ? wanted?.armour : wanted?.weapon) ?? null
  const before = thingIn(play, character, slot)
  if (wanted?.count === 0) refuse('goodGone', { name })
  if ((wanted && id === null) || (!before && equipment[slot] !== null)) refuse('cannotEquip', { name })
  if (isLost(character, slot)) refuse('weaponLost', { name })
  if (id === equipment[slot]) refuse('nothingChanged')
  if (key !== undefined) take(character, key, 1)
  if (before) pack(play, character, before, 1)
  equipment[slot] = id
  if (before) play.report({ type: 'putAway', who: character.id, what: thingLabel(play, before) })
  if (wanted) play.report({ type: 'tookUp', who: character.id, what: thingLabel(play, wanted) })
}

function wares(context: Context): Ware<Thing>[] {
  const ware = (kind: 'weapon' | 'armour' | 'missile', id: Id): Ware<Thing> =>
    wareOf(context, `${kind}:${id}`, { name: '', [kind]: id })
  return [
    ...weapons.offered(context).flatMap(([id, { natural }]) => (natural ? [] : ware('weapon', id))),
    ...armours.offeredIds(context).map((id) => ware('armour', id)),
    ...missiles.offered(context).flatMap(([id, { improvised }]) => (improvised ? [] : ware('missile', id))),
    ...everydayGoods
      .offeredIds(context)
      .map((id) => linkTo(everydayGoods, id))
      .map((entry) => wareOf(context, entry, { name: '', entry })),
  ]
}

/** No source gives coins, prices, weights or wear. */
export const goods: Goods<Lyonesse, Thing> = {
  coins: [{ id: 'plain', value: 1 }],
  thing: thingSchema,
  carried,
  take: (_play, character, key, count) => take(character, key, count),
  give(play, character, thing, count) {
    const left = count - Number(takeUp(play, character, thing))
    if (left > 0) pack(play, character, thing, left)
  },
  wares,
  plain: (name, entry) => ({ name, ...(entry && { entry }) }),
}
