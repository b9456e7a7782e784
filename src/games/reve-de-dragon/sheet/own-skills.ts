import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { type Score, scores } from './characteristics.ts'
import { archetypeLevels, costBetween, levelCost, slotsLeft } from './progress/costs.ts'
import { entrySchema } from './schemas.ts'
import type { Person } from './sheet.ts'
import { type Family, families, isSkill, type Skill, skillIds, skills } from './skills.ts'

/** RDD-09: the GM's skills, beside the game's. Their family gives their base level. */
export const skillList = contentList({
  kind: 'skill',
  namedIn: ['ownSkills'],
  rule: 'RDD-09',
  schema: entrySchema({
    family: z.enum(keysOf(families)).default('particular').meta({ words: 'family' }),
    score: z.enum(scores).default('dexterity').meta({ words: 'score' }),
  }),
  entries: {},
})

/** A skill, whether the game's or the GM's own. */
export interface SkillEntry {
  id: Id
  label: Label
  family: Family
  score: Score
}

export function ownSkill(context: Context, id: Id | null | undefined): SkillEntry | undefined {
  const entry = id == null || isSkill(id) ? undefined : skillList.get(context, id)
  return id && entry ? { id, label: skillList.label(context, id), family: entry.family, score: entry.score } : undefined
}

/** Those on offer, and any retired one that this person has learnt. */
export function ownSkillsOf(context: Context, person?: Person): SkillEntry[] {
  const ids = new Set([...skillList.offeredIds(context), ...Object.keys(person?.ownSkills ?? {})])
  return [...ids].flatMap((id) => ownSkill(context, id) ?? [])
}

function gameSkill(id: Skill): SkillEntry {
  return { id, label: word(`skill.${id}`), family: skills[id].family, score: skills[id].score }
}

export const gameSkills = skillIds.map(gameSkill)

export function allSkills(context: Context, person?: Person): SkillEntry[] {
  return [...gameSkills, ...ownSkillsOf(context, person)]
}

export function requireSkill(context: Context, id: Id): SkillEntry {
  return isSkill(id) ? gameSkill(id) : (ownSkill(context, id) ?? refuse('unknownSkill', { skill: id }))
}

export function masteryOf(
  person: Person,
  { id, family }: SkillEntry,
): { level: number; xp: number; archetype: number } {
  if (isSkill(id)) return { level: person.skills[id], xp: person.xp[id] ?? 0, archetype: person.archetype[id] ?? 0 }
  const { level = families[family].base, xp = 0, archetype = 0 } = own(person.ownSkills, id) ?? {}
  return { level, xp, archetype }
}

/** RDD-64: the free experience that a skill can still take before it reaches its archetype level. */
export function roomIn(person: Person, skill: SkillEntry): number {
  const { level, xp, archetype } = masteryOf(person, skill)
  return Math.max(0, costBetween(level, archetype) - xp)
}

/** RDD-11: the skills that have no archetype level yet, the best known first. */
export function unrankedSkills(context: Context, person: Person): SkillEntry[] {
  return allSkills(context, person)
    .filter((skill) => !masteryOf(person, skill).archetype)
    .sort((a, b) => masteryOf(person, b).level - masteryOf(person, a).level)
}

/** RDD-11: the levels that are left, the highest for the best known skill. */
export function proposedArchetype(context: Context, person: Person): { skill: SkillEntry; level: number }[] {
  const levels = archetypeLevels.flatMap((level) => Array.from({ length: slotsLeft(person, level) }, () => level))
  return unrankedSkills(context, person)
    .slice(0, levels.length)
    .map((skill, rank) => ({ skill, level: levels[rank] ?? 0 }))
}

export function rankInArchetype(person: Person, skill: SkillEntry, level: number): void {
  if (isSkill(skill.id)) person.archetype[skill.id] = level
  else person.ownSkills[skill.id] = { ...masteryOf(person, skill), archetype: level }
}

/** RDD-63 */
export function gainOwnXp(play: Play, person: Person, skill: SkillEntry, amount: number): void {
  const mastery = masteryOf(person, skill)
  const told = { who: person.id, what: skill.label, rule: 'RDD-63' } as const
  mastery.xp += amount
  play.report({ type: 'xpGained', amount, ...told })
  while (mastery.level < 50 && mastery.xp >= levelCost(mastery.level + 1)) {
    mastery.xp -= levelCost(++mastery.level)
    play.report({ type: 'rose', value: mastery.level, ...told })
  }
  person.ownSkills[skill.id] = mastery
}
