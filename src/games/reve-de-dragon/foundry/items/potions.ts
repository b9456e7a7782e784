import { herbLevels } from '../../gear/equipment.ts'
import { remedyList } from '../../gear/wares.ts'
import type { Potion } from '../../magic/state.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold, herbNames, remedyId } from '../names.ts'
import { addWithId, counts, type FoundryRecord, type Inventory } from '../record.ts'
import { noteText, textsOf } from '../texts.ts'
import { encumbranceOf, goodFacts, herbOfLevel, isGood, isRemedy, mapGood, priceOf, quantityOf } from './goods.ts'

const maxDoses = 20

/** Older files have no figures for one, and tell it by its name: "Décoction de méritoine". */
function herbIn(item: FoundryRecord): ReturnType<typeof herbNames.exactly> {
  return herbNames.exactly(item.text('herbe') || (/^decoction de? (.*)/.exec(fold(item.name))?.[1] ?? ''))
}

function isDecoction(item: FoundryRecord): boolean {
  const category = item.type === 'potion' ? fold(item.text('categorie')) : ''
  return category ? category.startsWith('soin') : isGood(item) && herbIn(item) !== undefined
}

/** RDD-55, RDD-56 */
function readDecoction(item: FoundryRecord): Potion {
  const named = herbIn(item)
  const bonus = item.whole('herbebonus', item.field('bonus'), [0, 50]) ?? (named ? herbLevels[named] : 0)
  const stored = item.whole('pr', item.field('stored'), counts) ?? 0
  const herb = named
    ? { herb: named }
    : { herb: herbOfLevel(bonus) ?? 'herb', herbName: item.text('herbe') || item.name }
  return { ...herb, bonus, stored, sealed: stored > 0 && !item.flag('purifie'), permanent: item.flag('prpermanent') }
}

export function readPotions(inventory: Inventory): Record<string, Potion> {
  const potions: Record<string, Potion> = {}
  for (const item of inventory.take(isDecoction)) {
    const potion = readDecoction(item)
    const doses = item.figure(Math.ceil(quantityOf(item)), item.field('quantity'), [0, maxDoses]) ?? 1
    for (let dose = 0; dose < doses; dose++) addWithId(potions, 'potion', potion)
    noteText(item)
  }
  return potions
}

export const mapPotion: Mapping = (item, document) => {
  if (!isRemedy(item)) return mapGood(item, document)
  const figures = { encumbrance: encumbranceOf(item) ?? 0, price: priceOf(item) ?? 0 }
  const more = { id: remedyId(item.name), ...textsOf(item, goodFacts(item)) }
  return { kind: 'remedy', parts: [listed(item, remedyList, figures, more)] }
}
