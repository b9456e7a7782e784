import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { Play } from '../types.ts'
import { type Score, scores } from './characteristics.ts'
import { costBetween, levelCost } from './costs.ts'
import { entrySchema } from './schemas.ts'
import type { Person } from './sheet.ts'
import { type Family, families, isSkill } from './skills.ts'

type Source = Pick<Context, 'content'>

/** RDD-09: the GM's skills, beside the game's. Their family gives their base level. */
export const skillList = contentList({
  kind: 'skill',
  rule: 'RDD-09',
  schema: entrySchema({
    family: z.enum(keysOf(families)).default('particular').meta({ words: 'family' }),
    score: z.enum(scores).default('dexterity').meta({ words: 'score' }),
  }),
  entries: {},
})

export interface OwnSkill {
  id: Id
  label: Label
  family: Family
  score: Score
}

export function ownSkill(source: Source, id: Id | null | undefined): OwnSkill | undefined {
  const entry = id == null || isSkill(id) ? undefined : skillList.get(source, id)
  return id && entry ? { id, label: skillList.label(source, id), family: entry.family, score: entry.score } : undefined
}

/** Those on offer, and any retired one that this person has learnt. */
export function ownSkillsOf(source: Source, person?: Person): OwnSkill[] {
  const ids = new Set([...skillList.offeredIds(source), ...Object.keys(person?.ownSkills ?? {})])
  return [...ids].flatMap((id) => ownSkill(source, id) ?? [])
}

export function masteryOf(person: Person, { id, family }: OwnSkill): { level: number; xp: number; archetype: number } {
  const { level = families[family].base, xp = 0, archetype = 0 } = own(person.ownSkills, id) ?? {}
  return { level, xp, archetype }
}

/** RDD-64 */
export function roomInOwn(person: Person, skill: OwnSkill): number {
  const { level, xp, archetype } = masteryOf(person, skill)
  return Math.max(0, costBetween(level, archetype) - xp)
}

/** RDD-63 */
export function gainOwnXp(play: Play, person: Person, skill: OwnSkill, amount: number): void {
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
