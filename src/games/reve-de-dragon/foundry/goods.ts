import { keysOf } from '../../../engine/data.ts'
import type { Item } from '../gear/belongings.ts'
import { type Herb, herbLevels } from '../gear/equipment.ts'
import { word } from '../words.ts'
import { fold, herbNames } from './names.ts'
import { addWithId, counts, type FoundryRecord, type Inventory, numberIn } from './part.ts'

export type Carried = Record<string, Item>

/** Foundry's containers hold a litre for half a point of encumbrance, so 10 cl weigh this much. */
const HALF_MEASURE = 0.05

export function quantityOf(item: FoundryRecord): number {
  return item.decimal('quantite', item.field('quantity'), counts) ?? 1
}

export function encumbranceOf(item: FoundryRecord): number | undefined {
  return item.decimal('encombrement', item.field('encumbrance'), [0, 1000])
}

export function priceOf(item: FoundryRecord): number | undefined {
  return item.decimal('cout', item.field('price'), counts)
}

/** Keeps a thing as plain luggage: it has a name and a weight, and the rules make no other use of it. */
export function carry(
  carried: Carried,
  item: FoundryRecord,
  quantity: number,
  encumbrance = encumbranceOf(item) ?? 0,
): void {
  addWithId(carried, 'item', { kind: null, name: item.name, quantity, encumbrance })
}

function herbOf(item: FoundryRecord): Herb | undefined {
  const named = herbNames.roughly(item.name)
  if (named || fold(item.text('categorie')) !== 'soin') return named
  const level = numberIn(item.at('niveau'))
  return keysOf(herbLevels).find((herb) => herbLevels[herb] === level)
}

function readGood(carried: Carried, item: FoundryRecord): void {
  const [quantity, encumbrance] = [quantityOf(item), encumbranceOf(item) ?? 0]
  const herb = item.type === 'herbe' ? herbOf(item) : undefined
  if (herb) {
    const name = herbNames.exactly(item.name) ? null : item.name
    addWithId(carried, herb, { kind: herb, name, quantity, encumbrance })
  } else if (fold(item.name) === 'eau' && encumbrance > 0) {
    const halves = Math.min(counts[1], Math.round((quantity * encumbrance) / HALF_MEASURE))
    addWithId(carried, 'water', { kind: 'water', name: null, quantity: halves, encumbrance: HALF_MEASURE })
  } else {
    if (item.type === 'potion') item.warn('potion', { name: item.name })
    carry(carried, item, quantity, encumbrance)
  }
}

/** Whatever has a weight is a belonging, of a type that we know or not. Containers are emptied out. */
export function readGoods(inventory: Inventory, carried: Carried): void {
  const isGood = (item: FoundryRecord): boolean => item.type === 'objet' || item.at('encombrement') !== undefined
  for (const item of inventory.take(isGood)) readGood(carried, item)
}

/** In deniers. */
export function readPurse(actor: FoundryRecord, coins: readonly FoundryRecord[]): number {
  const what = word('field.purse')
  const counted = (key: string): number => actor.decimal(`argent.${key}.value`, what, counts) ?? 0
  let total = coins.length > 0 ? 0 : 100 * counted('sols') + counted('deniers')
  for (const coin of coins) {
    const worth = coin.decimal('valeur_deniers', coin.field('value'), counts) ?? 100 * (priceOf(coin) ?? 0)
    const quantity = quantityOf(coin)
    if (worth === 0 && quantity > 0) coin.warn('worthless', { name: coin.name })
    total += worth * quantity
  }
  return actor.figure(Math.round(total), what, [0, 1e9]) ?? 0
}
