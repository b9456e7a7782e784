import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { flag, int, text } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { armourList, weaponList } from '../gear/arm-lists.ts'
import { SOL } from '../gear/belongings.ts'
import { containerList } from '../gear/special-wares.ts'
import { herbList, itemList } from '../gear/wares.ts'
import { pathsOf, priceAt, spellList } from '../magic/spells/spells.ts'
import type { Spell } from '../magic/state.ts'
import { characteristics } from '../sheet/characteristics.ts'
import { ownSkill, type SkillEntry } from '../sheet/own-skills.ts'
import { costBetween, trunkOf, trunks } from '../sheet/progress/costs.ts'
import { families, type Skill, skillIds, skills } from '../sheet/skills.ts'
import { signs } from '../time/calendar.ts'

export const budgets = { characteristics: 160, skills: 3000, spells: 300, purse: 5000 }

const bought = (most: number) => z.record(idSchema, z.int().min(0).max(most)).default({})

export const draftSchema = z.strictObject({
  characteristics: z.strictObject(recordOf(characteristics, () => int(0, 20, 10))).prefault({}),
  beauty: int(1, 20, 10),
  highDreamer: flag,
  /** Those left out are at their base, or at their trunk's level. */
  skills: z.partialRecord(z.enum(skillIds), z.int().min(-11).max(20)).default({}),
  /** The GM's own skills. */
  ownSkills: z
    .record(idSchema, z.strictObject({ level: z.int().min(-11).max(20).optional(), archetype: int(0, 11) }))
    .default({}),
  spells: z.array(idSchema).max(100).default([]),
  birthHour: z.enum(signs).default('ship'),
  handedness: z.enum(['right', 'left', 'both']).default('right'),
  age: text,
  height: text,
  weight: text,
  archetype: z.partialRecord(z.enum(skillIds), z.int().min(0).max(11)).default({}),
  /** How many of each. */
  weapons: bought(20),
  armour: idSchema.nullable().default(null),
  items: bought(1000),
  herbs: bought(1000),
  containers: bought(20),
})
export type Draft = z.output<typeof draftSchema>

type Levels = Pick<Draft, 'skills'>

/** RDD-10: the best skill of a trunk takes the others along, up to 0. */
export function levelOf(draft: Levels, skill: Skill): number {
  const stated = (each: Skill): number => Math.max(skills[each].base, draft.skills[each] ?? -11)
  return Math.max(stated(skill), Math.min(0, Math.max(...trunkOf(skill).map(stated))))
}

/** The levels once one is set. Lowering a trunk's skill below 0 lowers the whole trunk. */
export function withLevel(draft: Levels, skill: Skill, level: number): Draft['skills'] {
  const others = recordOf(trunkOf(skill), (each) => (level < 0 ? level : Math.max(0, levelOf(draft, each))))
  return { ...draft.skills, ...others, [skill]: level }
}

/** RDD-07 */
export function characteristicPoints({ characteristics, beauty }: Pick<Draft, 'characteristics' | 'beauty'>): number {
  return Object.values(characteristics).reduce((total, value) => total + value, Math.max(0, beauty - 10))
}

/** RDD-10: a trunk is paid once, by its first skill. */
export function skillPoints(draft: Levels): number {
  return skillIds.reduce((total, skill) => {
    const from = trunks.some((trunk) => trunk.indexOf(skill) > 0) ? 0 : skills[skill].base
    return total + costBetween(from, levelOf(draft, skill)) * (skill === 'thanatos' ? 2 : 1)
  }, 0)
}

export function ownLevelOf({ ownSkills }: Pick<Draft, 'ownSkills'>, { id, family }: SkillEntry): number {
  return Math.max(families[family].base, ownSkills[id]?.level ?? -11)
}

/** Those of the GM's skills that the draft names. */
export function ownSkillsIn({ ownSkills }: Draft, context: Context): SkillEntry[] {
  return Object.keys(ownSkills).flatMap((id) => ownSkill(context, id) ?? [])
}

/** RDD-10 */
export function spellPrice(draft: Levels, spell: Spell): number {
  return priceAt(spell, Math.max(...pathsOf(spell).map((path) => levelOf(draft, path))))
}

export function spellPoints(draft: Draft, context: Context): number {
  const spells = [...new Set(draft.spells)].flatMap((id) => spellList.get(context, id) ?? [])
  return spells.reduce((total, spell) => total + spellPrice(draft, spell), 0)
}

/** RDD-10: all that comes out of the 3000 points. */
export function pointsSpent(draft: Draft, context: Context): number {
  return ownSkillsIn(draft, context).reduce(
    (total, skill) => total + costBetween(families[skill.family].base, ownLevelOf(draft, skill)),
    skillPoints(draft) + spellPoints(draft, context),
  )
}

export type Priced = ContentList<{ name?: string | undefined; price: number }>

export function purchases({
  weapons,
  armour,
  items,
  herbs,
  containers,
}: Draft): { list: Priced; id: Id; count: number }[] {
  const from = (list: Priced, counts: Record<Id, number>) =>
    Object.entries(counts).map(([id, count]) => ({ list, id, count }))
  const all = [
    ...from(weaponList, weapons),
    ...from(armourList, armour ? { [armour]: 1 } : {}),
    ...from(itemList, items),
    ...from(herbList, herbs),
    ...from(containerList, containers),
  ]
  return all.filter(({ count }) => count > 0)
}

/** RDD-11, in deniers. */
export function moneySpent(draft: Draft, context: Context): number {
  const sols = purchases(draft).reduce(
    (total, { list, id, count }) => total + count * (list.get(context, id)?.price ?? 0),
    0,
  )
  return Math.round(SOL * sols)
}
