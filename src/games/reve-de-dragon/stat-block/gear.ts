// Armour, luggage and the purse.

import { own } from '../../../engine/data.ts'
import type { Draft, Item, Name, Row, Statement, Term } from '../../../engine/formats/stat-block.ts'
import { both, hasNoDice, headings, idsOf, termsOf, under } from '../../../engine/formats/stat-block-terms.ts'
import type { Context } from '../../../engine/play.ts'
import { linkTo } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { armourList, listedArmour } from '../gear/arm-lists.ts'
import { type Armour, type Item as Luggage, nameOf, SOL } from '../gear/belongings.ts'
import { inPackingOrder } from '../gear/containers.ts'
import { type SpecialWare, specialWares } from '../gear/special-wares.ts'
import { itemLists, listedItem } from '../gear/wares.ts'
import { portionsOf } from '../pastimes/cooking.ts'
import { dishList } from '../pastimes/lists.ts'
import type { Person } from '../sheet/sheet.ts'
import type { ReveDeDragon } from '../types.ts'
import { luggageFigures, names } from './words.ts'

const { coin, purseHeading } = termsOf<ReveDeDragon>()

const armourSpellings: Record<string, string[]> = {
  padded: ['Drap', 'Matelassé'],
  softLeather: ['Armure de cuir souple'],
  thickLeather: ['Armure de cuir épais'],
  leatherAndMetal: ['Cuir/métal', 'Cuir-métal'],
  mail: ['Cotte de mailles', 'Maille', 'Chain mail'],
  plate: ['Armure de plaques', 'Plates'],
}

/** Its figures are the list's, unless the block gives others. */
function readArmour(draft: Draft<ReveDeDragon>, statement: Statement, listed: Partial<Armour> | undefined): unknown {
  if (draft.get(['kind']) === 'creature') return false
  const { figures, details, ownName } = statement
  const protection = (details.protection ?? figures[0])?.value ?? listed?.protection
  const penalty = details.penalty ? 0 - Math.abs(details.penalty.value) : listed?.penalty
  const armour = JSON.parse(JSON.stringify({ ...listed, protection, penalty, ...(ownName && { name: ownName }) }))
  return details.spare ? draft.put(['spareArmour'], 'armour', armour) : draft.set(['armour'], armour)
}

/** The things that are known by their `entry`: special wares, and the portions of each dish. */
function linkedThings(given: Context): Pick<SpecialWare, 'list' | 'id' | 'item'>[] {
  const context = { ...given, isGm: true }
  const portions = dishList.offered(context).map(([id, { name = null }]) => {
    const { taste: _taste, ...portion } = portionsOf(1, 0, 0)
    return { list: dishList, id, item: { ...portion, name, entry: linkTo(dishList, id) } }
  })
  return [...specialWares(context), ...portions]
}

/** RDD-78: a block numbers the containers that hold something. For each draft, their ids by those numbers. */
const holders = new WeakMap<object, Map<number, Id>>()

function carry(draft: Draft<ReveDeDragon>, statement: Statement, hint: string, listed?: Luggage): unknown {
  const { count, details, ownName } = statement
  const numbered = holders.get(draft) ?? new Map<number, Id>()
  const inside = details.inside && numbered.get(details.inside.value)
  if (details.inside && !inside) return false
  const tastes = ['quality', 'exoticism', 'alcohol'].flatMap((key) => (details[key] ? [[key, details[key].value]] : []))
  const structure = details.structure?.value
  const id = draft.put(['items'], hint, {
    ...listed,
    ...{ quantity: count, inside },
    ...(ownName && { name: ownName }),
    ...(details.encumbrance && { encumbrance: details.encumbrance.value }),
    ...(details.capacity && { capacity: details.capacity.value }),
    ...(details.structure && { vehicle: { maxStructure: structure, ...listed?.vehicle, structure } }),
    ...(tastes.length > 0 && { taste: { ...listed?.taste, ...Object.fromEntries(tastes) } }),
    ...(details.dropped && { dropped: true }),
  })
  if (details.holder) holders.set(draft, numbered.set(details.holder.value, id))
  return id
}

export function gearTerms(context: Context): Term<ReveDeDragon>[] {
  const worn = {
    role: 'thing',
    figures: [0, 1],
    details: ['protection', 'penalty', 'spare'],
    accepts: hasNoDice,
  } as const
  const carried = { role: 'thing', details: [...luggageFigures, 'dropped'] } as const
  return [
    ...idsOf(context, armourList).map(
      (id): Term<ReveDeDragon> => ({
        ...{ name: armourList.label(context, id), also: own(armourSpellings, id), ...worn },
        read: (draft, statement) => readArmour(draft, statement, listedArmour(context, id)),
      }),
    ),
    {
      ...{ name: headings.armour, ...worn },
      accepts: ({ figures, details }) => (details.protection ?? figures[0]) !== undefined,
      read: (draft, statement) => readArmour(draft, statement, undefined),
    },
    ...itemLists.flatMap((list) =>
      idsOf(context, list).map(
        (id): Term<ReveDeDragon> => ({
          ...{ name: list.label(context, id), ...carried, ...under('items') },
          read: (draft, statement) => carry(draft, statement, id, listedItem(context, list, id, 1)),
        }),
      ),
    ),
    ...linkedThings(context).map(
      ({ list, id, item }): Term<ReveDeDragon> => ({
        ...{ name: list.label(context, id), ...carried, ...under('items') },
        read: (draft, statement) => carry(draft, statement, id, item),
      }),
    ),
    { ...carried, ...under('items'), read: (draft, statement) => carry(draft, statement, 'item') },
    purseHeading,
    coin(['sol', 'sols'], SOL),
    coin(['denier', 'deniers']),
  ]
}

function armourItem(context: Context, armour: Armour, spare?: string): Item {
  const id =
    armour.kind ?? idsOf(context, armourList).find((each) => armourList.get(context, each)?.name === armour.name)
  const listed = id === undefined ? undefined : listedArmour(context, id)
  const isOwn = listed?.protection !== armour.protection || listed.penalty !== armour.penalty
  return {
    name: id === undefined ? headings.armour : armourList.label(context, id),
    ownName: armour.name === (listed?.name ?? null) ? undefined : (armour.name ?? undefined),
    figures: isOwn ? [armour.protection, names.penalty, signed(armour.penalty)] : [],
    ...(spare && { notes: [names.spare], at: ['spareArmour', spare] }),
  }
}

function luggageItem(context: Context, id: string, thing: Luggage, numbers: readonly Id[]): Item {
  const listings = itemLists.flatMap((list) =>
    idsOf(context, list).map((entry) => ({
      label: list.label(context, entry),
      ...listedItem(context, list, entry, 1),
    })),
  )
  const special = thing.entry
    ? linkedThings(context).find(({ item }) => item.entry === thing.entry && item.kind === thing.kind)
    : undefined
  const listed = special
    ? { label: special.list.label(context, special.id), ...special.item }
    : (listings.find(({ kind, name }) => kind === thing.kind && name === thing.name) ??
      listings.find(({ kind }) => kind !== null && kind === thing.kind))
  const ownName = thing.name ?? (listed ? undefined : nameOf('item', thing))
  const stated = (name: Name, value: number | undefined, usual?: number): (Name | number)[] =>
    value === undefined || value === usual ? [] : [name, value]
  return {
    name: listed?.label,
    ownName: listed && listed.name === thing.name ? undefined : ownName,
    figures: [
      ...stated(names.encumbrance, thing.encumbrance, listed?.encumbrance ?? 0),
      ...stated(names.capacity, thing.capacity, listed?.capacity),
      ...stated(names.structure, thing.vehicle?.structure, listed?.vehicle?.structure),
      ...stated(names.quality, thing.taste?.quality, listed?.taste?.quality),
      ...stated(names.exoticism, thing.taste?.exoticism, listed?.taste?.exoticism ?? 0),
      ...stated(names.alcohol, thing.taste?.alcohol, listed?.taste?.alcohol),
      ...stated(names.holder, numbers.indexOf(id) + 1, 0),
      ...stated(names.inside, numbers.indexOf(thing.inside ?? '') + 1, 0),
      thing.dropped && names.dropped,
    ],
    count: thing.quantity,
    at: ['items', id],
  }
}

function luggage(context: Context, items: Person['items']): Item[] {
  const packed = inPackingOrder(items)
  const numbers = [...new Set(packed.flatMap(([, { inside }]) => inside ?? []))]
  return packed.map(([id, thing]) => luggageItem(context, id, thing, numbers))
}

export function armourRow({ armour, spareArmour }: Person, context: Context): Row {
  const spares = Object.entries(spareArmour).map(([id, each]) => armourItem(context, each, id))
  return { items: [armour !== null && armourItem(context, armour), ...spares] }
}

export function luggageRows({ items, purse }: Pick<Person, 'items' | 'purse'>, context: Context): Row[] {
  const [sols, deniers] = [Math.floor((purse ?? 0) / SOL), (purse ?? 0) % SOL]
  const coins = (count: number, one: string): Item => ({ figures: [count, both(count > 1 ? `${one}s` : one)] })
  return [
    { heading: headings.items, items: luggage(context, items) },
    { heading: headings.purse, items: [sols > 0 && coins(sols, 'sol'), deniers > 0 && coins(deniers, 'denier')] },
  ]
}
