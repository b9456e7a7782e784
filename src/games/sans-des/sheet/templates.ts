import { recordOf } from '../../../engine/data.ts'
import { belongingsOf } from '../creation/creation.ts'
import { perCharacteristic } from './characteristics.ts'

/** The scores go in the order of the sheet, from Strength to Precision. */
export function sheetWith(scores: number[], weapons: string[], armour: string[] = [], spells: string[] = []): object {
  const characteristics = perCharacteristic((_id, index) => scores[index])
  return { characteristics, belongings: belongingsOf({ weapons, armour }), spells: recordOf(spells, () => true) }
}

type Outfit = Parameters<typeof sheetWith>
const beast = (...outfit: Outfit): object => ({ role: 'foe', ...sheetWith(...outfit) })
const foe = (purse: number, ...outfit: Outfit): object => ({ ...beast(...outfit), purse })
const bystander = (purse: number, ...outfit: Outfit): object => ({ ...foe(purse, ...outfit), role: 'neutral' })
const hero = (purse: number, ...outfit: Outfit): object => ({ role: 'player', purse, ...sheetWith(...outfit) })

/** People and beasts of our own, for a foe needed on the spot. The two heroes are built by SAN-21. */
export const templates: Record<string, object> = {
  peasant: { role: 'foe', purse: 2 },
  bandit: foe(12, [7, 6, 6, 5, 5, 5, 8, 10, 6], ['dagger'], ['leather']),
  guard: foe(8, [9, 7, 8, 5, 6, 5, 6, 6, 5], ['oneHanded'], ['mail']),
  archer: foe(6, [5, 6, 5, 5, 5, 5, 7, 7, 9], ['bow', 'dagger'], ['leather']),
  sorcerer: foe(30, [4, 5, 5, 9, 9, 9, 6, 6, 5], ['dagger'], [], ['fireball', 'fear']),
  wolf: beast([7, 6, 4, 2, 4, 1, 7, 11, 1], ['fangs']),
  ogre: beast([16, 14, 13, 3, 4, 2, 3, 4, 3], ['club']),
  brawler: foe(3, [10, 7, 10, 4, 5, 4, 5, 5, 4], []),
  thief: foe(18, [4, 7, 4, 7, 5, 5, 13, 9, 9], ['dagger']),
  crossbowman: foe(7, [6, 6, 6, 5, 6, 5, 5, 5, 9], ['crossbow', 'dagger'], ['leather']),
  duellist: foe(25, [7, 4, 5, 6, 7, 6, 10, 15, 7], ['oneHanded']),
  knight: foe(45, [12, 8, 7, 5, 6, 6, 8, 6, 5], ['oneHanded'], ['plate', 'shield']),
  witch: foe(9, [3, 5, 6, 10, 14, 11, 5, 5, 7], ['club'], [], ['frost', 'sleep', 'borrowedFace']),
  boar: beast([10, 8, 10, 1, 7, 1, 5, 9, 1], ['fangs']),
  bear: beast([15, 12, 12, 2, 6, 1, 5, 8, 2], ['fangs']),
  spider: beast([8, 4, 4, 1, 3, 1, 11, 9, 6], ['fangs']),
  ghost: beast([1, 5, 15, 8, 4, 9, 16, 6, 1], [], [], ['frost', 'fear']),
  innkeeper: bystander(30, [8, 6, 8, 6, 7, 7, 4, 4, 6], []),
  pedlar: bystander(22, [7, 10, 6, 7, 5, 8, 5, 6, 6], []),
  scholar: bystander(12, [3, 4, 4, 10, 7, 14, 4, 4, 6], []),
  healer: bystander(5, [6, 5, 6, 8, 7, 9, 5, 5, 9], [], [], ['healing', 'mending']),
  warrior: hero(20, [11, 8, 8, 5, 6, 5, 7, 10, 5], ['oneHanded'], ['mail', 'shield']),
  mage: hero(15, [5, 6, 6, 12, 9, 9, 7, 6, 5], ['dagger'], [], ['fireball', 'healing', 'light']),
}
