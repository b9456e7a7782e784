import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { type Modifier, sum } from '../../../engine/play.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Budget, Review } from '../../../engine/rules/creation.ts'
import { idSchema } from '../../../engine/state.ts'
import { characteristics, HIGHEST_LEVEL, skills } from '../content/abilities.ts'
import { armours, suitSchema } from '../content/armour.ts'
import { potions, spells } from '../content/magic.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { type WeaponKind, weapons } from '../content/weapons.ts'
import { maxShots } from '../gear/arms.ts'
import { idsSchema, levelsSchema, ownSkillSchema } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

export const draftSchema = z.strictObject({
  race: idSchema.default('lutin'),
  characteristics: levelsSchema,
  skills: levelsSchema,
  ownSkills: z.array(ownSkillSchema).max(30).default([]),
  aptitudes: idsSchema,
  weapons: idsSchema,
  /** IND-31: the shots that each of them holds, if not 1. */
  shots: z.record(idSchema, z.int().min(1).max(20)).default({}),
  armour: suitSchema,
  spells: idsSchema,
  /** How many of each kind. */
  potions: levelsSchema,
})
export type Draft = z.output<typeof draftSchema>

/** IND-10 */
export function playableRaces(context: Context): string[] {
  return races.offered(context).flatMap(([id, { species }]) => (species === 'other' ? [] : [id]))
}

/** IND-11 */
export function aptitudesOpenTo(context: Context, race: string): string[] {
  const listed = races.get(context, race)?.aptitudes ?? []
  return aptitudes
    .offered(context)
    .flatMap(([id, { onlyInB }]) => (listed.includes(id) && (context.settings.versionB || !onlyInB) ? [id] : []))
}

export function picksOf(context: Context, race: string): number {
  return races.get(context, race)?.[context.settings.versionB ? 'picksInB' : 'picks'] ?? 0
}

/** IND-14: what a new character may pick. */
export function isOrdinary({ legendary, natural }: WeaponKind): boolean {
  return !legendary && !natural
}

const bought = (levels: Record<string, number>): string[] => Object.keys(levels).filter((id) => levels[id])

/** IND-14. Points that are left unspent break no limit. */
export function review(draft: Draft, context: Context): Review {
  const { characteristicPoints, skillPoints } = context.settings
  const levelsIn = (list: ContentList, levels: Record<string, number>): Modifier[] =>
    Object.entries(levels).map(([id, value]) => ({ label: list.label(context, id), value }))
  const characteristicLevels = levelsIn(characteristics, draft.characteristics)
  const ownSkills = draft.ownSkills.map(({ name, level }) => ({ label: { text: name }, value: level }))
  const skillLevels = [...levelsIn(skills, draft.skills), ...ownSkills]
  const budgets: Budget[] = [
    { label: word('budget.characteristics'), spent: sum(characteristicLevels), total: characteristicPoints },
    { label: word('budget.skills'), spent: sum(skillLevels), total: skillPoints },
    { label: word('budget.aptitudes'), spent: draft.aptitudes.length, total: picksOf(context, draft.race) },
  ]
  const faults: Review['faults'] = []
  for (const { label: budget, spent, total } of budgets) {
    if (spent > total) faults.push({ label: word('fault.overspent', { budget, spent, total }), rule: 'IND-14' })
  }
  for (const { label: what, value } of [...characteristicLevels, ...skillLevels]) {
    if (value > HIGHEST_LEVEL)
      faults.push({ label: word('fault.tooHigh', { what, most: HIGHEST_LEVEL }), rule: 'IND-13' })
  }

  const choices: [ContentList, chosen: string[], open?: string[]][] = [
    [races, [draft.race], playableRaces(context)],
    [aptitudes, draft.aptitudes, aptitudesOpenTo(context, draft.race)],
    [weapons, draft.weapons, weapons.offered(context).flatMap(([id, kind]) => (isOrdinary(kind) ? id : []))],
    [characteristics, bought(draft.characteristics)],
    [skills, bought(draft.skills)],
    [armours, [...new Set(Object.values(draft.armour))]],
    [spells, draft.spells],
    [potions, bought(draft.potions)],
  ]
  for (const [list, chosen, open = list.offeredIds(context)] of choices) {
    for (const id of chosen.filter((each) => !open.includes(each))) {
      const what = list.get(context, id) ? list.label(context, id) : { text: id }
      faults.push({ label: word('fault.notOpen', { what }), rule: list === races ? 'IND-10' : 'IND-14' })
    }
  }
  for (const kind of draft.weapons) {
    const most = Math.max(1, maxShots(context, { kind }))
    if ((own(draft.shots, kind) ?? 1) > most)
      faults.push({ label: word('fault.tooManyShots', { what: weapons.label(context, kind), most }), rule: 'IND-31' })
  }
  return { budgets, faults }
}

export function build({ ownSkills, weapons: kinds, shots, potions: counts, ...kept }: Draft): object {
  return {
    ...kept,
    ownSkills: Object.fromEntries(ownSkills.map((skill, index) => [`own${index + 1}`, skill])),
    weapons: Object.fromEntries(kinds.map((kind) => [kind, { kind, capacity: own(shots, kind) ?? 1 }])),
    belongings: Object.fromEntries(bought(counts).map((potion) => [potion, { potion, count: counts[potion] }])),
  }
}
