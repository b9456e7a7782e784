// What no list holds becomes a page, with all its figures and its text.
import { itemsOf } from './actors/actor.ts'
import { priceOf, quantityOf } from './items/goods.ts'
import type { Mapping } from './listed.ts'
import type { FoundryRecord } from './record.ts'
import { type Facts, joined, textsOf } from './texts.ts'

/** A vehicle's load, or a shop's stock. */
function lineOf(item: FoundryRecord): string {
  const { description: name } = item.reading.tools.readHtml(item.name)
  return `- ${item.say('stock', { name, quantity: quantityOf(item), price: priceOf(item) ?? 0 })}`
}

export function asPage(kind: string, facts: Facts): Mapping {
  return (record, { data }) => {
    const load = itemsOf(record, data).map(lineOf).join('\n')
    const texts = joined(textsOf(record, facts), {
      description: load && `### ${record.say('fact.contents')}\n\n${load}`,
    })
    return { kind, parts: [{ as: 'page', name: record.name, ...texts }] }
  }
}

const vehicleFacts = (record: FoundryRecord): Facts => ({
  category: 'categorie',
  // Older files have one figure for each.
  ...(record.at('etat') === undefined
    ? { resistance: 'resistance', structure: 'structure' }
    : {
        ...{ resistance: 'etat.resistance.value', maxResistance: 'etat.resistance.max' },
        ...{ structure: 'etat.structure.value', maxStructure: 'etat.structure.max' },
      }),
  ...{
    crew: 'equipage',
    capacity: 'capacite_encombrement',
    speed: 'vitesse',
    oars: 'bonus',
    handling: 'manoeuvrabilite',
  },
})

export const mapVehicle: Mapping = (record, document) => asPage('vehicle', vehicleFacts(record))(record, document)

export const mapMeditation = asPage('meditation', {
  ...{ skill: 'competence', theme: 'theme', support: 'support', hour: 'heure', place: 'tmr' },
  ...{ purification: 'purification', dress: 'veture', conduct: 'comportement', penalty: 'malus' },
})

export const mapRecipe = asPage('recipe', {
  ...{ purpose: 'but', steps: 'manipulation', use: 'utilisation', enchantment: 'enchantement', overEffect: 'sureffet' },
})

export const mapTarot = asPage('tarot', { concept: 'concept', aspect: 'aspect' })
export const mapShop = asPage('shop', {})
