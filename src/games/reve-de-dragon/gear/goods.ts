import * as z from 'zod'
import { clone } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import type { Good, Goods, Ware } from '../../../engine/rules/goods.ts'
import { idSchema } from '../../../engine/state.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Play, ReveDeDragon } from '../types.ts'
import { refuse, word } from '../words.ts'
import { armourList, listedArmour, listedWeapon, weaponList } from './arm-lists.ts'
import { coins, type Item, itemSchema, nameOf, type Piece, pieceName, pieceSchema, SOL } from './belongings.ts'
import { inPackingOrder } from './containers.ts'
import { appraise } from './gems.ts'
import { asLuggage } from './pieces.ts'
import { specialWares } from './special-wares.ts'
import { type Parcel, parcelOf, receive, removeItem } from './stowing.ts'
import { isSameItem, rounded } from './supplies.ts'
import { itemLists, listedItem } from './wares.ts'

const thingSchema = z.union([
  ...pieceSchema.options,
  z.strictObject({ item: itemSchema.omit({ quantity: true }), contents: z.record(idSchema, itemSchema).optional() }),
])
type Thing = z.output<typeof thingSchema>

/** Of weapons, of suits of armour, or of potions. */
const maxPieces = 100

const inDeniers = (sols: number): number => rounded(sols * SOL)

function pieceWare(key: string, thing: Piece): Ware<Thing> {
  const ware = { key, thing, label: pieceName(thing) }
  return 'potion' in thing
    ? ware
    : { ...ware, price: inDeniers(('weapon' in thing ? thing.weapon : thing.armour).price) }
}

function itemWare(key: string, thing: Parcel, price: number | undefined): Ware<Thing> {
  const name = nameOf('item', thing.item)
  return { key, thing, label: thing.contents ? word('item.withContents', { name }) : name, price }
}

function itemWares(context: Context): Ware<Thing>[] {
  const plain = itemLists.flatMap((list) =>
    list.offered(context).flatMap(([id, { price }]) => {
      const item = listedItem(context, list, id, 1)
      return item ? { list, id, item, price, contents: undefined } : []
    }),
  )
  return [...plain, ...specialWares(context)].map(({ list, id, item: { quantity: _one, ...item }, contents, price }) =>
    itemWare(`${list.kind}:${id}`, { item, ...(contents && { contents }) }, inDeniers(price)),
  )
}

/** RDD-79, RDD-80: in deniers, for what is in no list. */
function worthOf({ gem, taste }: Item): number | undefined {
  return gem ? inDeniers(appraise(gem).price) : taste && Math.max(0, taste.quality)
}

function piecesOf({ weapons, armour, spareArmour, potions }: Person): Ware<Thing>[] {
  return [
    ...Object.entries(weapons).map(([id, weapon]) =>
      pieceWare(`weapons:${id}`, { weapon: { ...weapon, dropped: false } }),
    ),
    ...(armour ? [pieceWare('armour', { armour })] : []),
    ...Object.entries(spareArmour).map(([id, armour]) => pieceWare(`spareArmour:${id}`, { armour })),
    ...Object.entries(potions).map(([id, potion]) => pieceWare(`potions:${id}`, { potion })),
  ]
}

function carried(character: Character, context: Context): Good<Thing>[] {
  const listed = itemWares(context)
  const items = inPackingOrder(character.items).map(([id, item]) => {
    const isListed = ({ thing }: Ware<Thing>): boolean =>
      'item' in thing && isSameItem(thing.item, item) && (item.name !== null || thing.item.entry === item.entry)
    const ware = item.piece
      ? pieceWare(`items:${id}`, item.piece)
      : itemWare(`items:${id}`, parcelOf(character.items, id, item), listed.find(isListed)?.price ?? worthOf(item))
    return { ...ware, count: item.quantity, ...(item.inside !== undefined && { isPacked: true as const }) }
  })
  const pieces = character.kind === 'person' ? piecesOf(character) : []
  return [...pieces.map((ware) => ({ ...ware, count: 1 })), ...items]
}

/** Outside a fight, a weapon goes into an empty hand, and armour is put on by someone who wears none. */
function equip(play: Play, person: Person, thing: Piece): void {
  const [id, isOutOfFight] = [play.newId(), !play.fightOf(person.id)]
  const stow = <T>(place: Record<string, T>, what: T): void => {
    if (Object.keys(place).length >= maxPieces) refuse('cannotCarry', { name: person.name })
    place[id] = what
  }
  if ('potion' in thing) stow(person.potions, thing.potion)
  else if ('weapon' in thing) {
    stow(person.weapons, thing.weapon)
    if (isOutOfFight) person.hands[thing.weapon.group === 'shield' ? 'off' : 'main'] ??= id
  } else if (isOutOfFight && !person.armour) person.armour = thing.armour
  else stow(person.spareArmour, thing.armour)
}

/** A good's key is its place on the sheet. Of creatures, only a beast of burden takes a weapon, armour or a potion. */
export const goods: Goods<ReveDeDragon, Thing> = {
  coins,
  thing: thingSchema,
  carried,
  plain: (name, entry) => ({ item: { kind: null, name, encumbrance: 0, ...(entry && { entry }) } }),

  take(_play, character, key, count) {
    const [place, id = ''] = key.split(':')
    const item = place === 'items' && character.items[id]
    if (item) removeItem(character.items, id, item, count)
    if (character.kind !== 'person') return
    if (place === 'armour') character.armour = null
    if (place === 'weapons' || place === 'spareArmour' || place === 'potions') delete character[place][id]
  },

  give(play, character, thing, count) {
    if ('item' in thing) return receive(play, character, thing, count)
    if (character.kind !== 'person' && (!character.loadLimit || count > maxPieces))
      refuse('cannotCarry', { name: character.name })
    for (let copy = 0; copy < count; copy++) {
      if (character.kind === 'person') equip(play, character, clone(thing))
      else character.items[play.newId()] = asLuggage(clone(thing))
    }
  },

  wares: (context) => [
    ...weaponList.offered(context).flatMap(([id]) => {
      const weapon = listedWeapon(context, id)
      return weapon ? pieceWare(`weapon:${id}`, { weapon }) : []
    }),
    ...armourList.offered(context).flatMap(([id]) => {
      const armour = listedArmour(context, id)
      return armour ? pieceWare(`armour:${id}`, { armour }) : []
    }),
    ...itemWares(context),
  ],
}
