import { recordOf } from '../../../engine/data.ts'

export const characteristics = [
  'size',
  'appearance',
  'constitution',
  'strength',
  'agility',
  'dexterity',
  'sight',
  'hearing',
  'smellTaste',
  'will',
  'intellect',
  'empathy',
  'dream',
  'luck',
] as const
export type Characteristic = (typeof characteristics)[number]
export type Characteristics = Record<Characteristic, number>

/** RDD-67: a creature's figures are stated, so no table bounds them. */
export const highestCreatureScore = 100

export const derivedCharacteristics = ['melee', 'missile', 'throw', 'evasion'] as const
export type DerivedCharacteristic = (typeof derivedCharacteristics)[number]

export const creatureCharacteristics = ['size', 'constitution', 'strength', 'perception', 'will', 'dream'] as const
export type CreatureCharacteristic = (typeof creatureCharacteristics)[number]

/** Whatever a check can be made on. */
export const scores = [
  ...characteristics,
  ...derivedCharacteristics,
  'perception',
  'luckPoints',
  'dreamPoints',
] as const
export type Score = (typeof scores)[number]

/** Each row gives the highest key that it covers, then its value. */
function lookUp(rows: readonly (readonly [number, number])[], key: number): number | undefined {
  return rows.find(([highest]) => key <= highest)?.[1]
}

// biome-ignore format: a table reads best in rows
const sustenanceBySize = [[1, 0.1], [2, 0.3], [3, 0.5], [5, 1], [9, 2], [13, 3], [16, 4], [19, 5], [21, 6]] as const

// biome-ignore format: a table reads best in rows
const damageBonusByBuild = [
  [1, -5], [2, -4], [4, -3], [5, -2], [7, -1], [11, 0], [13, 1], [15, 2],
  [17, 3], [20, 4], [22, 5], [24, 6], [26, 7], [28, 8], [30, 9], [31, 10],
] as const

function half(value: number): number {
  return Math.floor(value / 2)
}

/** RDD-08 */
export function constitutionThreshold(constitution: number): number {
  return constitution === 1 || constitution === 2 ? 0.5 : Math.floor(constitution / 3)
}

export type Derived = Record<
  DerivedCharacteristic | 'life' | 'endurance' | 'constitutionThreshold' | 'encumbrance' | 'sustenance' | 'damageBonus',
  number
>

/** RDD-08 */
export function lifeOf({ size, constitution }: Characteristics): number {
  return half(size + constitution + 1)
}

/** RDD-08 */
export function enduranceOf(characteristics: Characteristics): number {
  const { size, constitution, will } = characteristics
  return Math.max(size + constitution, lifeOf(characteristics) + will)
}

/** RDD-08 */
export function derivedScore(characteristics: Characteristics, score: DerivedCharacteristic): number {
  const { size, strength, agility, dexterity, sight } = characteristics
  if (score === 'melee') return half(strength + agility)
  if (score === 'evasion') return half(agility + 21 - size)
  const missile = half(sight + dexterity)
  return score === 'missile' ? missile : half(missile + strength)
}

/** RDD-08 */
export function encumbranceOf({ size, strength }: Characteristics): number {
  return (size + strength) / 2
}

/** RDD-08 */
export function personDamageBonus({ size, strength }: Characteristics): number {
  return lookUp(damageBonusByBuild, half(size + strength)) ?? 11
}

/** RDD-08: all of the above, for a sheet. */
export function derive(characteristics: Characteristics): Derived {
  const { size, constitution } = characteristics
  return {
    ...recordOf(derivedCharacteristics, (score) => derivedScore(characteristics, score)),
    life: lifeOf(characteristics),
    endurance: enduranceOf(characteristics),
    constitutionThreshold: constitutionThreshold(constitution),
    encumbrance: encumbranceOf(characteristics),
    sustenance: lookUp(sustenanceBySize, size) ?? size - 15,
    damageBonus: personDamageBonus(characteristics),
  }
}

interface Stated {
  nature: string
  characteristics: Record<CreatureCharacteristic, number>
  maxLife: number
  maxEndurance: number
}

/** RDD-67: an entity's endurance is not stated, and its life never moves. */
export function statedMaxima(creature: Stated): Pick<Derived, 'life' | 'endurance'> {
  const { nature, characteristics, maxLife, maxEndurance } = creature
  const endurance = nature === 'beast' ? maxEndurance : Math.max(1, characteristics.size + characteristics.dream)
  return { life: maxLife, endurance }
}
