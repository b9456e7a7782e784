import { isSame } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import type { Item } from './belongings.ts'
import { isContainer, isWithinReach } from './containers.ts'

/** Tenths do not add up exactly in floating point. */
export function rounded(amount: number): number {
  return Math.round(amount * 1000) / 1000
}

/** RDD-78: not what is in a container that was set down. */
function itemsOf(owners: readonly Character[], kind: Id): Item[] {
  return [...new Set(owners)].flatMap(({ items }) =>
    Object.values(items).filter((item) => item.kind === kind && isWithinReach(items, item)),
  )
}

export function stockOf(owners: readonly Character[], kind: Id): number {
  return itemsOf(owners, kind).reduce((total, { quantity }) => total + Math.floor(quantity), 0)
}

/** Takes up to `wanted`, from the first owner first. Returns how many it got: whole ones, unless they can be `split`. */
export function take(owners: readonly Character[], kind: Id, wanted: number, split = false): number {
  let left = wanted
  for (const item of itemsOf(owners, kind)) {
    const taken = Math.min(left, split ? item.quantity : Math.floor(item.quantity))
    item.quantity = rounded(item.quantity - taken)
    left -= taken
  }
  return wanted - left
}

const traits = ['kind', 'name', 'encumbrance', 'capacity', 'vehicle', 'gem', 'taste', 'piece'] as const

export function isSameItem(a: Omit<Item, 'quantity'>, b: Omit<Item, 'quantity'>): boolean {
  return traits.every((trait) => isSame(a[trait], b[trait]))
}

/** Adds to a stack in the same place. A piece joins none, nor does a container, which may hold things. */
export function pack(play: Play, { items }: Character, item: Item, id?: Id): void {
  const isLike = (each: Item): boolean =>
    isSameItem(each, item) && each.entry === item.entry && each.inside === item.inside
  const stack = isContainer(item) || item.piece ? undefined : Object.values(items).find(isLike)
  if (stack) stack.quantity = rounded(stack.quantity + item.quantity)
  else items[id ?? play.newId()] = item
}
