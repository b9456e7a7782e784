import { keysOf } from '../../../../engine/data.ts'
import type { Gem, Item, Taste } from '../../gear/belongings.ts'
import { settleItems } from '../../gear/containers.ts'
import { type Herb, herbLevels, remedyIds, type supplies } from '../../gear/equipment.ts'
import { appraise } from '../../gear/gems.ts'
import { herbList, itemList, remedyList } from '../../gear/wares.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold, herbNames, remedyId } from '../names.ts'
import { addWithId, counts, type FoundryRecord, type Inventory, numberIn } from '../record.ts'
import { type Facts, noteText, textsOf } from '../texts.ts'

export type Carried = Record<string, Item>

/** Foundry's containers hold a litre for half a point of encumbrance, so 10 cl weigh this much. */
const HALF_MEASURE = 0.05

// biome-ignore format: a table reads best in rows
const goodTypes = [
  'objet', 'conteneur', 'herbe', 'ingredient', 'livre', 'munition', 'nourritureboisson', 'potion', 'gemme',
  'plante', 'faune', 'arme', 'armure',
]

/** The figures that no rule uses yet, and that set one thing apart from its like. */
function ownFacts(item: FoundryRecord): Facts {
  return {
    ...(item.type !== 'gemme' && item.type !== 'nourritureboisson' && { quality: 'qualite', exoticism: 'exotisme' }),
    ...(item.flag('alcoolise') && { quenches: 'desaltere' }),
    ...(item.type === 'livre' && { author: 'auteur', teaches: 'competence', xp: 'xp' }),
    ...(item.type === 'livre' && { lowestLevel: 'niveau_minimum', highestLevel: 'niveau_maximum' }),
  }
}

export function goodFacts(item: FoundryRecord): Facts {
  const plant = !healingLevel(item) && { category: 'categorie', level: 'niveau' }
  return {
    habitat: 'milieu',
    rarity: 'rarete',
    ...(item.type !== 'potion' && plant),
    ...ownFacts(item),
  }
}

/** Whatever has a weight is a belonging, of a type that we know or not. */
export function isGood(item: FoundryRecord): boolean {
  return goodTypes.includes(item.type) || item.at('encombrement') !== undefined
}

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

/** RDD-54. "Ortigal rose" is a herb of rest, whatever its name suggests. */
function healingLevel(item: FoundryRecord): number | undefined {
  const category = fold(item.text('categorie'))
  if (item.type !== 'herbe' || (category !== '' && category !== 'soin')) return undefined
  const named = category ? herbNames.roughly(item.name) : herbNames.exactly(item.name)
  const stated = category ? numberIn(item.at('niveau')) : undefined
  return stated && Number.isInteger(stated) && stated > 0 ? stated : named && herbLevels[named]
}

export function herbOfLevel(level: number | undefined): Herb | undefined {
  return keysOf(herbLevels).find((herb) => herbLevels[herb] === level)
}

interface Supply {
  kind: (typeof supplies)[number]
  /** How many of the units that the rules count are in one of Foundry's. */
  units: number
}

/** RDD-65. Older files have no type for food, and write its worth in its name: "Provisions cuites (1 sust)". */
function supplyOf(item: FoundryRecord, encumbrance: number): Supply | undefined {
  const name = fold(item.name)
  const stated = (path: string): number => Math.min(1000, numberIn(item.at(path)) ?? 0)
  if (item.type === 'conteneur' || item.flag('alcoolise')) return undefined
  if (name.startsWith('cristal alchimique')) return { kind: 'crystal', units: 1 }
  if (/^(fleche|carreau)[sx]?\b/.test(name)) return { kind: 'arrow', units: 1 }
  if (stated('desaltere') > Math.max(0, stated('sust'))) return { kind: 'water', units: 2 * stated('desaltere') }
  if (name === 'eau') return { kind: 'water', units: encumbrance / HALF_MEASURE || 2 }
  const named = numberIn(/\((\d{1,3}(?:[.,]\d+)?) ?sust/i.exec(item.name)?.[1])
  const units = stated('sust') || named || (/^(provision|ration)s?\b/.test(name) ? 1 : 0)
  return units > 0 ? { kind: 'food', units } : undefined
}

/** Thirds and tenths do not divide exactly. */
function precise(value: number, highest: number): number {
  return Math.min(highest, Number(value.toPrecision(6)))
}

/** RDD-57: any potion but a decoction may be what an ailment names. */
export function isRemedy(item: FoundryRecord): boolean {
  return item.type === 'potion' && /^(alchimie|remede|$)/.test(fold(item.text('categorie')))
}

/** The id of a remedy that something names. The import adds it to the list, if the game lacks it. */
export function needRemedy(record: FoundryRecord, name: string): string {
  const id = remedyId(name)
  if (!remedyIds.includes(id)) record.reading.needs?.push(listed(record, remedyList, {}, { id, name }))
  return id
}

export function capacityOf(item: FoundryRecord): number {
  return item.decimal('capacite', item.field('capacity'), [0, 100_000]) ?? 0
}

export function gemOf(item: FoundryRecord): Gem {
  return {
    size: item.whole('taille', item.field('size'), [0, 100]) ?? 1,
    purity: item.whole('purete', item.field('purity'), [0, 7]) ?? 1,
    quality: item.whole('qualite', item.field('quality'), [-50, 50]) ?? 0,
  }
}

/** RDD-80. Plain provisions have none. Foundry writes a drink's strength as a difficulty. */
function tasteOf(item: FoundryRecord): { taste?: Taste } {
  if (item.type !== 'nourritureboisson') return {}
  const quality = item.whole('qualite', item.field('quality'), [-100, 100]) ?? 0
  const exoticism = item.whole('exotisme', item.field('exoticism'), [-100, 0]) ?? 0
  if (!item.flag('alcoolise')) return quality || exoticism ? { taste: { quality, exoticism } } : {}
  const alcohol = Math.abs(item.whole('force', item.field('alcohol'), [-20, 20]) ?? 0)
  return { taste: { quality, exoticism, alcohol } }
}

function ownFigures(item: FoundryRecord): Partial<Item> {
  if (item.type === 'conteneur') return { capacity: capacityOf(item) }
  if (item.type !== 'gemme') return tasteOf(item)
  const gem = gemOf(item)
  return { gem, encumbrance: appraise(gem).encumbrance }
}

function readGood(carried: Carried, item: FoundryRecord): string {
  const [quantity, encumbrance] = [quantityOf(item), encumbranceOf(item) ?? 0]
  const herb = herbOfLevel(healingLevel(item))
  const supply = supplyOf(item, encumbrance)
  const kind = herb ?? supply?.kind ?? (isRemedy(item) ? needRemedy(item, item.name) : null)
  const units = supply?.units ?? 1
  const isOwnName = herb ? herbNames.exactly(item.name) === herb : fold(item.name) === 'eau'
  if (item.type === 'potion' && !kind) item.warn('potion', { name: item.name })
  if (supply?.kind === 'food' && units !== 1) item.warn('byUnit', { name: item.name, kind: supply.kind, units })
  noteText(item, ownFacts(item))
  return addWithId(carried, herb ?? supply?.kind ?? 'item', {
    kind,
    name: isOwnName && kind ? null : item.name,
    quantity: precise(quantity * units, counts[1]),
    encumbrance: precise(encumbrance / units, 1000),
    ...ownFigures(item),
  })
}

/** RDD-78. Weapons, armour and decoctions have their own places on a sheet, whatever held them. */
export function readGoods(inventory: Inventory, carried: Carried): void {
  const goods = inventory.take(isGood).map((item) => ({ item, id: readGood(carried, item) }))
  const byFoundryId = new Map<unknown, Item | undefined>(goods.map(({ item, id }) => [item.id, carried[id]]))
  for (const { item, id } of goods) {
    const held = item.at('contenu')
    for (const inner of Array.isArray(held) ? held.flatMap((each) => byFoundryId.get(each) ?? []) : [])
      inner.inside = id
  }
  settleItems(carried)
}

export const mapGood: Mapping = (item) => {
  const [encumbrance, price] = [encumbranceOf(item) ?? 0, priceOf(item) ?? 0]
  const texts = textsOf(item, goodFacts(item))
  const level = item.figure(healingLevel(item), item.field('level'), [1, 11])
  if (level) {
    const more = { id: herbNames.exactly(item.name), ...texts }
    return { kind: 'herb', parts: [listed(item, herbList, { level, encumbrance, price }, more)] }
  }
  if (item.type === 'herbe' && fold(item.text('categorie')) === 'soin') item.warn('herbNoLevel', { name: item.name })
  const { kind = null, units = 1 } = supplyOf(item, encumbrance) ?? {}
  if (kind && units !== 1) item.warn('byUnit', { name: item.name, kind, units })
  const entry = {
    kind,
    encumbrance: precise(encumbrance / units, 1000),
    price: precise(price / units, counts[1]),
    ...tasteOf(item),
  }
  return { kind: 'item', parts: [listed(item, itemList, entry, texts)] }
}
