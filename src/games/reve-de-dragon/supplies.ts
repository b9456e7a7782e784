import type { Item } from './belongings.ts'
import type { Supply } from './equipment.ts'
import type { Character } from './sheet.ts'

function itemsOf(owners: readonly Character[], kind: Supply): Item[] {
  return [...new Set(owners)].flatMap((owner) =>
    owner.kind === 'person' ? Object.values(owner.items).filter((item) => item.kind === kind) : [],
  )
}

export function stockOf(owners: readonly Character[], kind: Supply): number {
  return itemsOf(owners, kind).reduce((total, { quantity }) => total + Math.floor(quantity), 0)
}

/** Takes up to `wanted`, from the first owner first. Returns how many it got: whole ones, unless they can be `split`. */
export function take(owners: readonly Character[], kind: Supply, wanted: number, split = false): number {
  let left = wanted
  for (const item of itemsOf(owners, kind)) {
    const taken = Math.min(left, split ? item.quantity : Math.floor(item.quantity))
    item.quantity = Math.round((item.quantity - taken) * 1000) / 1000
    left -= taken
  }
  return wanted - left
}
