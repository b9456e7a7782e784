import { clone } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { type Item, nameOf } from './belongings.ts'
import { contentsOf, holdersOf, type Items, isContainer, isWithinReach, roomIn, weightOf } from './containers.ts'
import { pack, rounded } from './supplies.ts'

export function checkReach(items: Items, item: Item): void {
  if (!isWithinReach(items, item)) refuse('packIsDown', { thing: nameOf('item', item) })
}

/** RDD-78: refuses what cannot go in. RDD-77: a vehicle takes more than its capacity. */
export function checkStowing(items: Items, item: Item, container: Item, count: number): void {
  const [thing, into] = [nameOf('item', item), nameOf('item', container)]
  const holders = [container, ...holdersOf(items, container)]
  if (!isContainer(container) || container.quantity < 1) refuse('notAContainer', { thing: into })
  if (item.vehicle) refuse('vehicleNotCarried', { thing })
  if (holders.includes(item)) refuse('insideItself', { thing })
  checkReach(items, container)
  const weight = weightOf(items, item, count)
  const alreadyIn = holdersOf(items, item)
  for (const holder of holders.filter((each) => !each.vehicle && !alreadyIn.includes(each))) {
    const room = roomIn(items, holder)
    if (weight > room) refuse('noRoom', { thing, weight, into: nameOf('item', holder), room: Math.max(0, room) })
  }
}

/** Leaves one container under this id, since a stack of them holds nothing. */
function singleOut(play: Play, items: Items, container: Item): void {
  if (container.quantity > 1) items[play.newId()] = { ...clone(container), quantity: container.quantity - 1 }
  container.quantity = 1
}

/** Moves so many into a container or, without one, out of all. */
export function stow(play: Play, character: Character, id: Id, item: Item, into: Id | undefined, count: number): void {
  const { items } = character
  const container = into === undefined ? undefined : items[into]
  if (container) singleOut(play, items, container)
  const { inside: _inside, ...loose } = item
  const moved = { ...clone(loose), quantity: count, ...(container && { inside: into }) }
  if (count === item.quantity && isContainer(item)) items[id] = moved
  else if (count === item.quantity) {
    delete items[id]
    pack(play, character, moved, id)
  } else {
    item.quantity = rounded(item.quantity - count)
    pack(play, character, moved)
  }
}

/** An item as it changes hands. In `contents`, those with no `inside` are directly in it. */
export interface Parcel {
  item: Omit<Item, 'quantity'>
  contents?: Items | undefined
}

export function parcelOf(items: Items, id: Id, given: Item): Parcel {
  const { quantity: _quantity, inside: _inside, dropped: _dropped, ...item } = given
  const contents = contentsOf(items, given).map(([key, { inside, ...rest }]) => [
    key,
    inside === id ? rest : { ...rest, inside },
  ])
  return contents.length > 0 ? { item, contents: Object.fromEntries(contents) } : { item }
}

/** Takes so many off the sheet. A container leaves with all that it holds. */
export function removeItem(items: Items, id: Id, item: Item, count: number): void {
  item.quantity = rounded(item.quantity - count)
  if (item.quantity > 0) return
  for (const [key] of contentsOf(items, item)) delete items[key]
  delete items[id]
}

const maxFullContainers = 100

export function receive(play: Play, character: Character, { item, contents }: Parcel, count: number): void {
  if (!contents) {
    pack(play, character, { ...clone(item), quantity: count })
    return
  }
  if (count > maxFullContainers) refuse('cannotCarry', { name: character.name })
  for (let copy = 0; copy < count; copy++) {
    const outer = play.newId()
    const ids = new Map<Id | undefined, Id>(Object.keys(contents).map((key) => [key, play.newId()]))
    character.items[outer] = { ...clone(item), quantity: 1 }
    for (const [key, inner] of Object.entries(contents))
      character.items[ids.get(key) as Id] = { ...clone(inner), inside: ids.get(inner.inside) ?? outer }
  }
}
