import * as z from 'zod'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Budget, Review } from '../../../engine/rules/creation.ts'
import { idSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { characteristics, HIGHEST_LEVEL, skills } from '../content/abilities.ts'
import { armours, suitSchema } from '../content/armour.ts'
import { rack } from '../content/creatures.ts'
import { potions, spells } from '../content/magic.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { type WeaponKind, weapons } from '../content/weapons.ts'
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

/** IND-14 */
export function ordinaryWeapons(context: Context): [id: string, kind: WeaponKind][] {
  return weapons.offered(context).filter(([, { legendary, natural }]) => !legendary && !natural)
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)
const bought = (levels: Record<string, number>): string[] => Object.keys(levels).filter((id) => levels[id])

/** IND-14. Points that are left unspent break no limit. */
export function review(draft: Draft, context: Context): Review {
  const { characteristicPoints, skillPoints } = context.settings
  const skillLevels = [...Object.values(draft.skills), ...draft.ownSkills.map(({ level }) => level)]
  const budgets: Budget[] = [
    {
      label: word('budget.characteristics'),
      spent: total(Object.values(draft.characteristics)),
      total: characteristicPoints,
    },
    { label: word('budget.skills'), spent: total(skillLevels), total: skillPoints },
    { label: word('budget.aptitudes'), spent: draft.aptitudes.length, total: picksOf(context, draft.race) },
  ]
  const faults: Review['faults'] = budgets
    .filter(({ spent, total }) => spent > total)
    .map(({ label, spent, total }) => ({
      label: word('fault.overspent', { budget: label, spent, total }),
      rule: 'IND-14',
    }))

  const levels: [Label, number][] = [
    ...Object.entries(draft.characteristics).map(([id, level]): [Label, number] => [
      characteristics.label(context, id),
      level,
    ]),
    ...Object.entries(draft.skills).map(([id, level]): [Label, number] => [skills.label(context, id), level]),
    ...draft.ownSkills.map(({ name, level }): [Label, number] => [{ text: name }, level]),
  ]
  for (const [what, level] of levels) {
    if (level > HIGHEST_LEVEL)
      faults.push({ label: word('fault.tooHigh', { what, most: HIGHEST_LEVEL }), rule: 'IND-13' })
  }

  const choices: [ContentList, chosen: string[], open?: string[]][] = [
    [races, [draft.race], playableRaces(context)],
    [aptitudes, draft.aptitudes, aptitudesOpenTo(context, draft.race)],
    [weapons, draft.weapons, ordinaryWeapons(context).map(([id]) => id)],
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
  return { budgets, faults }
}

export function build({ ownSkills, weapons: kinds, potions: counts, ...kept }: Draft): object {
  return {
    ...kept,
    ownSkills: Object.fromEntries(ownSkills.map((skill, index) => [`own${index + 1}`, skill])),
    weapons: rack(kinds),
    belongings: Object.fromEntries(bought(counts).map((potion) => [potion, { potion, count: counts[potion] }])),
  }
}
