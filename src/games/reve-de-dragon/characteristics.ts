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

/** Rows are the highest key that each value covers. */
function lookUp(rows: readonly (readonly [number, number])[], key: number): number | undefined {
  return rows.find((row) => key <= row[0])?.[1]
}

// biome-ignore format: a table reads best in rows
const sustenanceBySize = [[1, 0.1], [2, 0.3], [3, 0.5], [5, 1], [9, 2], [13, 3], [16, 4], [19, 5], [21, 6]] as const

// biome-ignore format: a table reads best in rows
const damageBonusByBuild = [
  [1, -5], [2, -4], [4, -3], [5, -2], [7, -1], [11, 0], [13, 1], [15, 2],
  [17, 3], [20, 4], [22, 5], [24, 6], [26, 7], [28, 8], [30, 9], [31, 10],
] as const

const half = (value: number): number => Math.floor(value / 2)

/** RDD-08 */
export function constitutionThreshold(constitution: number): number {
  return constitution === 1 || constitution === 2 ? 0.5 : Math.floor(constitution / 3)
}

export type Derived = Record<
  DerivedCharacteristic | 'life' | 'endurance' | 'constitutionThreshold' | 'encumbrance' | 'sustenance' | 'damageBonus',
  number
>

/** RDD-08. Apart from the rest, since a fight asks for them at every turn. */
export function vitalsOf({ size, constitution, will }: Characteristics): Pick<Derived, 'life' | 'endurance'> {
  const life = Math.ceil((size + constitution) / 2)
  return { life, endurance: Math.max(size + constitution, life + will) }
}

/** RDD-08 */
export function derive(characteristics: Characteristics): Derived {
  const { size, constitution, strength, agility, dexterity, sight } = characteristics
  const missile = half(sight + dexterity)
  const { life, endurance } = vitalsOf(characteristics)
  return {
    melee: half(strength + agility),
    missile,
    throw: half(missile + strength),
    evasion: half(agility + 21 - size),
    life,
    endurance,
    constitutionThreshold: constitutionThreshold(constitution),
    encumbrance: (size + strength) / 2,
    sustenance: lookUp(sustenanceBySize, size) ?? size - 15,
    damageBonus: lookUp(damageBonusByBuild, half(size + strength)) ?? 11,
  }
}

interface Stated {
  nature: string
  characteristics: Record<CreatureCharacteristic, number>
  maxLife: number
  maxEndurance: number
}

/** RDD-67: an entity's endurance is not stated, and its life never moves. */
export function statedMaxima({
  nature,
  characteristics: { size, dream },
  maxLife,
  maxEndurance,
}: Stated): Pick<Derived, 'life' | 'endurance'> {
  return { life: maxLife, endurance: nature === 'beast' ? maxEndurance : Math.max(1, size + dream) }
}
