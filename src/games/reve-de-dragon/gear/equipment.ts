import type { Skill } from '../sheet/skills.ts'

/** RDD-36. A flail, like a bow, cannot parry. */
export const parryGroups = [
  'shield',
  'sword',
  'shortSword',
  'dagger',
  'axe',
  'mace',
  'spear',
  'polearm',
  'flail',
  'none',
] as const
export type ParryGroup = (typeof parryGroups)[number]

export interface Grip {
  skill: Skill
  damage: number
  /** The least Strength that wields it without a penalty. */
  strength: number
}

export interface Ranged {
  skill: Skill
  damage: number
  penetration: number
  /** In metres. */
  short: number
  medium: number
  extreme: number
}

export interface WeaponModel {
  oneHand?: Grip
  twoHands?: Grip
  ranged?: Ranged
  resistance?: number
  encumbrance: number
  /** In sols. */
  price: number
  reach?: number
  group?: ParryGroup
  quick?: boolean
}

const one = (skill: Skill, damage: number, strength: number): { oneHand: Grip } => ({
  oneHand: { skill, damage, strength },
})
const two = (skill: Skill, damage: number, strength: number): { twoHands: Grip } => ({
  twoHands: { skill, damage, strength },
})

function build(resistance: number, encumbrance: number, price: number, reach: number, group: ParryGroup): WeaponModel {
  return { resistance, encumbrance, price, reach, group }
}

function ranged(
  skill: Skill,
  damage: number,
  penetration: number,
  ranges: [number, number, number],
): { ranged: Ranged } {
  const [short, medium, extreme] = ranges
  return { ranged: { skill, damage, penetration, short, medium, extreme } }
}

const quick = true
const thrownDagger = ranged('throwingDagger', 1, 0, [3, 8, 15])
const thrownJavelin = ranged('javelin', 1, 0, [6, 12, 20])

/** RDD-32 */
export const weaponModels = {
  polearm: { ...two('polearm', 4, 12), ...build(8, 4, 10, 17, 'polearm') },
  shortSpear: { ...one('spear', 2, 8), ...build(5, 2, 3, 16, 'spear'), quick },
  javelin: { ...one('spear', 1, 7), ...build(5, 1, 1, 16, 'spear'), quick, ...thrownJavelin },
  staff: { ...two('mace2', 1, 9), ...build(8, 2, 0.5, 15, 'mace') },
  doubleDragonSword: { ...two('sword2', 5, 13), ...build(13, 4, 50, 14, 'sword') },
  esparlongue: { ...one('sword1', 2, 10), ...build(9, 1.5, 20, 13, 'sword'), quick },
  dragonSword: { ...one('sword1', 3, 11), ...build(12, 2, 20, 12, 'sword'), quick },
  halfDragonSword: { ...one('sword1', 2, 10), ...build(10, 1.5, 15, 12, 'sword'), quick },
  bastardSword: { ...one('sword1', 4, 13), ...two('sword2', 5, 12), ...build(14, 3, 30, 11, 'sword') },
  cyanSword: { ...one('sword1', 3, 11), ...build(12, 2, 25, 10, 'sword'), quick },
  sordeSword: { ...one('sword1', 3, 12), ...two('sword2', 4, 11), ...build(15, 2, 20, 9, 'sword') },
  greatAxe: { ...two('axe2', 4, 13), ...build(8, 3, 15, 8, 'axe') },
  battleAxe: { ...one('axe1', 3, 12), ...two('axe2', 4, 11), ...build(8, 2, 15, 7, 'axe') },
  gnomeSword: { ...one('sword1', 2, 8), ...build(12, 1, 12, 6, 'shortSword'), quick },
  heavyMace: { ...one('mace1', 3, 12), ...two('mace2', 4, 11), ...build(10, 3, 4, 5, 'mace') },
  lightMace: { ...one('mace1', 2, 9), ...build(8, 1, 2, 5, 'mace'), quick },
  club: { ...one('mace1', 1, 7), ...build(8, 1, 0, 4, 'mace'), quick },
  lightFlail: { ...one('flail', 3, 12), ...build(10, 2, 12, 3, 'flail') },
  heavyFlail: { ...one('flail', 4, 13), ...build(10, 3, 15, 3, 'flail') },
  hatchet: { ...one('axe1', 2, 8), ...build(6, 1, 4, 2, 'axe'), quick },
  dagger: { ...one('dagger', 1, 7), ...build(8, 0.5, 3, 2, 'dagger'), quick, ...thrownDagger },
  lightShield: { ...one('shield', 0, 8), ...build(13, 1, 4, 1, 'shield') },
  mediumShield: { ...one('shield', 0, 11), ...build(15, 2, 6, 1, 'shield') },
  heavyShield: { ...one('shield', 0, 13), ...build(20, 3, 8, 1, 'shield') },
  crossbow: { ...ranged('crossbow', 3, 2, [15, 30, 70]), encumbrance: 3, price: 30 },
  bow: { ...ranged('bow', 2, 2, [10, 20, 50]), encumbrance: 1, price: 10 },
  sling: { ...ranged('sling', 1, 0, [8, 15, 25]), encumbrance: 0.08, price: 0.6 },
  throwingDagger: { ...thrownDagger, encumbrance: 0.5, price: 3 },
  throwingSpear: { ...thrownJavelin, encumbrance: 1, price: 1 },
  whip: { ...ranged('whip', 1, -1, [2, 2, 3]), encumbrance: 0.5, price: 1 },
} satisfies Record<string, WeaponModel>

/** RDD-33 */
export const armourModels = {
  padded: { protection: 1, penalty: 0, encumbrance: 0, price: 4 },
  softLeather: { protection: 2, penalty: 0, encumbrance: 0, price: 6 },
  thickLeather: { protection: 3, penalty: -1, encumbrance: 2, price: 10 },
  leatherAndMetal: { protection: 4, penalty: -2, encumbrance: 4, price: 20 },
  mail: { protection: 5, penalty: -4, encumbrance: 6, price: 50 },
  plate: { protection: 6, penalty: -6, encumbrance: 8, price: 100 },
}

/** RDD-54: each healing herb's level. */
export const herbLevels = {
  falseSuppure: 1,
  suppure: 2,
  meritoine: 3,
  ortigal: 4,
  blackOrtigal: 5,
  belidane: 6,
  falseMurus: 7,
  murus: 8,
  tanemiel: 9,
  goldenTanemiel: 10,
}
export type Herb = keyof typeof herbLevels

/** RDD-57 */
export const remedyIds = ['sandPowder', 'turngrease', 'bagdol', 'topazoine', 'moonMilk', 'bjwalPearl', 'selikanthe']

/** What the rules count: bandage points, half-measures of water, points of food, arrows and bolts, alchemical crystals. */
export const supplies = ['bandage', 'water', 'food', 'arrow', 'crystal'] as const
