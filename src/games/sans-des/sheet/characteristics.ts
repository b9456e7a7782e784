import { keysOf, recordOf } from '../../../engine/data.ts'

/** SAN-01 */
export const groups = {
  physical: ['strength', 'endurance', 'constitution'],
  mental: ['intelligence', 'willpower', 'knowledge'],
  dexterity: ['agility', 'speed', 'precision'],
} as const

export const characteristics = [...groups.physical, ...groups.mental, ...groups.dexterity] as const
export type Characteristic = (typeof characteristics)[number]
export type Scores = Record<Characteristic, number>

export function groupOf(id: Characteristic): keyof typeof groups {
  return keysOf(groups).find((group) => groups[group].some((each) => each === id)) as keyof typeof groups
}

/** What an ordinary person has in everything. */
export const baseScore = 5
export const highestScore = 30

/** SAN-16: labels for what a test of knowledge is about. They have no score of their own. */
export const knowledgeFields = [
  'engineering',
  'barbarians',
  'folklore',
  'geography',
  'history',
  'arcana',
  'nature',
  'religion',
] as const
export type KnowledgeField = (typeof knowledgeFields)[number]

export function perCharacteristic<T>(valueFor: (id: Characteristic, index: number) => T): Record<Characteristic, T> {
  return recordOf(characteristics, valueFor)
}
