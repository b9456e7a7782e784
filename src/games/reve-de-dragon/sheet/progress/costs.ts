import type { Skill } from '../skills.ts'

// biome-ignore format: a table reads best in rows
const costByLevel = [[-8, 5], [-4, 10], [0, 15], [4, 20], [6, 30], [8, 40], [10, 60]] as const

/** RDD-10: what it costs to reach this level from the one below. */
export function levelCost(level: number): number {
  return costByLevel.find(([highest]) => level <= highest)?.[1] ?? 100
}

/** RDD-10 */
export function costBetween(from: number, to: number): number {
  let total = 0
  for (let level = from + 1; level <= to; level++) total += levelCost(level)
  return total
}

/** RDD-63: what it costs to reach this value of a characteristic from the one below. */
export function valueCost(value: number): number {
  return value >= 16 ? 10 * (value - 14) : Math.max(6, Math.ceil(value / 2) + 2)
}

/** RDD-10: the skills of a trunk rise together up to 0. */
export const trunks: readonly (readonly Skill[])[] = [
  ['unarmed', 'dagger', 'dodge'],
  ['sword1', 'sword2', 'axe1', 'axe2', 'mace1', 'mace2', 'spear'],
]

export function trunkOf(skill: Skill): readonly Skill[] {
  return trunks.find((trunk) => trunk.includes(skill)) ?? [skill]
}

/** RDD-11: how many skills may have this archetype level, from +1 to +11. */
export function archetypeSlots(level: number): number {
  return level === 11 ? 1 : 11 - level
}

export const archetypeLevels = [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]

interface Archetypes {
  archetype: Partial<Record<Skill, number>>
  ownSkills: Record<string, { archetype: number }>
}

/** Below 0 if the level has been given too often. */
export function slotsLeft({ archetype, ownSkills }: Archetypes, level: number): number {
  const given = [...Object.values(archetype), ...Object.values(ownSkills).map((skill) => skill.archetype)]
  return archetypeSlots(level) - given.filter((each) => each === level).length
}
