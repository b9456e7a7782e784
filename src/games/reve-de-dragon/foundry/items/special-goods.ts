// RDD-77 to RDD-79: vehicles, containers and gems.
import { containerList, gemList, vehicleList } from '../../gear/special-wares.ts'
import type { KeyIn } from '../../words.ts'
import { listed, type Mapping } from '../listed.ts'
import { type FoundryRecord, Inventory, itemsOf } from '../record.ts'
import { stockOf } from '../stock.ts'
import { joined, textsOf } from '../texts.ts'
import { type Carried, capacityOf, encumbranceOf, gemOf, goodFacts, priceOf, readGoods } from './goods.ts'

export const mapContainer: Mapping = (item) => {
  const figures = { capacity: capacityOf(item), encumbrance: encumbranceOf(item), price: priceOf(item) }
  return { kind: 'container', parts: [listed(item, containerList, figures, textsOf(item, goodFacts(item)))] }
}

export const mapGem: Mapping = (item) => ({
  kind: 'gem',
  parts: [listed(item, gemList, gemOf(item), textsOf(item, goodFacts(item)))],
})

function cargoOf(load: FoundryRecord[]): object[] {
  const carried: Carried = {}
  readGoods(new Inventory(load), carried)
  return Object.values(carried).map(({ kind, name, quantity, encumbrance }) => ({
    ...(name !== null && { name }),
    ...{ kind, quantity, encumbrance },
  }))
}

/** The list holds it as new: its text tells of any damage. */
export const mapVehicle: Mapping = (record, { data }) => {
  const whole = (path: string, field: KeyIn<'field'>): number | undefined =>
    record.whole(path, record.field(field), [0, 1000])
  // Older files have one figure for each.
  const highest = (key: 'resistance' | 'structure'): number | undefined =>
    whole(`etat.${key}.max`, key) ?? whole(key, key)
  const isDamaged = (key: string): boolean => record.text(`etat.${key}.value`) !== record.text(`etat.${key}.max`)
  const load = itemsOf(record, data)
  const figures = {
    ...{ resistance: highest('resistance'), structure: highest('structure'), crew: whole('equipage', 'crew') },
    ...{ speed: record.text('vitesse'), oars: record.text('bonus'), handling: record.text('manoeuvrabilite') },
    capacity: record.decimal('capacite_encombrement', record.field('capacity'), [0, 100_000]),
    cargo: cargoOf(load),
  }
  const facts = {
    category: 'categorie',
    ...(isDamaged('resistance') && { resistance: 'etat.resistance.value' }),
    ...(isDamaged('structure') && { structure: 'etat.structure.value' }),
  }
  const texts = joined(textsOf(record, facts), stockOf(record, load))
  return { kind: 'vehicle', parts: [listed(record, vehicleList, figures, texts)] }
}
