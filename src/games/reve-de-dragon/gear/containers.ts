// RDD-78. A sheet's items are one flat record, where each may name the container that it is `inside`.
import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Item } from './belongings.ts'
import { herbLevels } from './equipment.ts'

export type Items = Record<Id, Item>

const SPRIG = 0.00005

/** Rounds off floating-point errors, finely enough to keep the weight of a sprig. */
export function weighed(weight: number): number {
  return Math.round(weight * 1e6) / 1e6
}

/** Of one. A herb that states no weight has a sprig's. */
export function unitWeight({ encumbrance, kind, entry }: Item): number {
  return encumbrance || (own(herbLevels, kind) || entry?.startsWith('herb:') ? SPRIG : 0)
}

export function isContainer({ capacity, vehicle }: Item): boolean {
  return capacity !== undefined || vehicle !== undefined
}

/** The containers around an item, from the innermost. It stops at a loop, which a file may hold. */
export function holdersOf(items: Items, item: Item): Item[] {
  const holders: Item[] = []
  for (let next = own(items, item.inside); next && !holders.includes(next); next = own(items, next.inside))
    holders.push(next)
  return holders
}

/** The outermost container around it, or else itself. */
export function outermost(items: Items, item: Item): Item {
  return item.inside === undefined ? item : (holdersOf(items, item).at(-1) ?? item)
}

export function isWithinReach(items: Items, item: Item): boolean {
  return !outermost(items, item).dropped
}

/** RDD-77: neither a vehicle nor its load weighs on its owner. */
export function isBorne(items: Items, item: Item): boolean {
  const { dropped, vehicle } = outermost(items, item)
  return !dropped && !vehicle
}

/** What is directly in this container or, without one, in none. */
export function itemsIn(items: Items, container: Id | undefined): [Id, Item][] {
  return Object.entries(items).filter(([, { inside }]) => inside === container)
}

/** All that it holds, at any depth. */
export function contentsOf(items: Items, container: Item): [Id, Item][] {
  if (!isContainer(container)) return []
  return Object.entries(items).filter(([, item]) => holdersOf(items, item).includes(container))
}

/** Every item, each container just before what it holds. */
export function inPackingOrder(items: Items, container?: Id): [Id, Item][] {
  return itemsIn(items, container).flatMap(([id, item]) => [
    [id, item] as [Id, Item],
    ...(isContainer(item) ? inPackingOrder(items, id) : []),
  ])
}

export function contentsWeight(items: Items, container: Item): number {
  return weighed(contentsOf(items, container).reduce((total, [, item]) => total + unitWeight(item) * item.quantity, 0))
}

/** With what it holds. */
export function weightOf(items: Items, item: Item, count = item.quantity): number {
  return weighed(unitWeight(item) * count + contentsWeight(items, item))
}

/** What it can still take. Below 0, it is overloaded. */
export function roomIn(items: Items, container: Item): number {
  return weighed((container.capacity ?? 0) - contentsWeight(items, container))
}

/** Takes out whatever an edit or a file has left in no container, in a stack of them, or in itself. */
export function settleItems(items: Items): void {
  for (const item of Object.values(items)) {
    if (item.piece) item.quantity = 1
    const holder = own(items, item.inside)
    const isHeld = holder && isContainer(holder) && holder.quantity === 1
    if (!isHeld || item.vehicle || holdersOf(items, item).includes(item)) delete item.inside
    if (!item.dropped || item.inside !== undefined || item.vehicle || !isContainer(item)) delete item.dropped
  }
}
