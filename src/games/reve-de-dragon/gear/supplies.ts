import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import type { Item } from './belongings.ts'

/** Tenths do not add up exactly in floating point. */
export function rounded(amount: number): number {
  return Math.round(amount * 1000) / 1000
}

function itemsOf(owners: readonly Character[], kind: Id): Item[] {
  return [...new Set(owners)].flatMap((owner) => Object.values(owner.items).filter((item) => item.kind === kind))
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

export function isSameItem(a: Omit<Item, 'quantity'>, b: Omit<Item, 'quantity'>): boolean {
  return a.kind === b.kind && a.name === b.name && a.encumbrance === b.encumbrance
}

export function pack(play: Play, { items }: Character, item: Item): void {
  const stack = Object.values(items).find((each) => isSameItem(each, item) && each.entry === item.entry)
  if (stack) stack.quantity = rounded(stack.quantity + item.quantity)
  else items[play.newId()] = item
}
