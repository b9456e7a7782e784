import * as z from 'zod'
import type { DieSource } from '../../../dice/rolling/sources.ts'
import { clamp, recordOf } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Creation, Review } from '../../../engine/rules/creation.ts'
import { draw, pick } from '../../../engine/rules/creation.ts'
import { text } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import type { Params } from '../../../engine/words/label.ts'
import { missiles, weapons } from '../content/arms.ts'
import { addedSkills, professions, races, skills } from '../content/people.ts'
import { rowOf, start } from '../content/tables.ts'
import { professionOf, raceOf } from '../gear/gear.ts'
import type { RuleId } from '../reference/origins.ts'
import { highestQuality, type Quality, qualities } from '../sheet/qualities.ts'
import type { Context, Redon } from '../types.ts'
import { type In, word } from '../words.ts'

export const skillDice = ['skill1', 'skill2', 'skill3'] as const
const dieIds = [...qualities, 'height', 'gold1', 'gold2', ...skillDice] as const
export type DieId = (typeof dieIds)[number]

const draftSchema = z.strictObject({
  /** The faces rolled, whether here or on the table. */
  dice: z.partialRecord(z.enum(dieIds), z.int().min(1).max(100)).default({}),
  race: idSchema.default('human'),
  profession: idSchema.nullable().default(null),
  /** Those that are chosen rather than rolled. */
  skills: z.array(idSchema).max(30).default([]),
  /** The animal of a skill that names one. */
  subject: text,
  weapon: idSchema.nullable().default(null),
  sex: text,
  age: text,
  alignment: text,
  weightKg: z.number().positive().max(1000).default(70),
  favouredHand: z.enum(['right', 'left']).default('right'),
})
export type Draft = z.output<typeof draftSchema>

/** RED-11, RED-21: the dice that a creation takes, with their sides. */
export function diceNeeded(context: Context): [DieId, number][] {
  const ids = dieIds.filter((id) => context.settings.rolledSkills || !id.startsWith('skill'))
  const { qualityDie } = rowOf(start, context)
  return ids.map((id) => [id, id.startsWith('gold') ? 6 : id === 'height' || id.startsWith('skill') ? 20 : qualityDie])
}

export function qualitiesOf(draft: Draft, context: Context): Record<Quality, number> {
  const { qualityBonus } = rowOf(start, context)
  const { modifiers } = raceOf(context, draft)
  return recordOf(qualities, (quality) =>
    clamp((draft.dice[quality] ?? 1) + qualityBonus + modifiers[quality], 1, highestQuality),
  )
}

/** RED-21: the skill of each D20's number. A number that names none leaves a free choice. */
export function rolledSkills(draft: Draft, context: Context): string[] {
  if (!context.settings.rolledSkills) return []
  return skillDice.flatMap(
    (die) => skills.offered(context).find(([, { number }]) => number === draft.dice[die])?.[0] ?? [],
  )
}

export function skillChoices(draft: Draft, context: Context): number {
  return context.settings.rolledSkills
    ? skillDice.length - rolledSkills(draft, context).length
    : rowOf(start, context).skillCount
}

export function startingWeapons(context: Context): { kind: 'weapon' | 'missile'; type: string }[] {
  const melee = weapons.offered(context).filter(([, { trait }]) => trait !== 'natural')
  return [
    ...melee.map(([type]) => ({ kind: 'weapon' as const, type })),
    ...missiles.offeredIds(context).map((type) => ({ kind: 'missile' as const, type })),
  ]
}

/** RED-14: the qualities that are too low for a profession. */
function shortfalls(draft: Draft, context: Context): [Quality, number][] {
  const minimums = professionOf(context, draft)?.minimums
  const rolled = qualitiesOf(draft, context)
  return qualities.flatMap((quality): [Quality, number][] =>
    minimums && rolled[quality] < minimums[quality] ? [[quality, minimums[quality]]] : [],
  )
}

function review(draft: Draft, context: Context): Review {
  const faults: Review['faults'] = []
  const fault = (isBroken: boolean, key: In<'fault'>, rule: RuleId, params?: Params): void => {
    if (isBroken) faults.push({ label: word(`fault.${key}`, params), rule })
  }
  const isOffered = (list: ContentList, id: string | null): boolean =>
    id !== null && list.offeredIds(context).includes(id)
  const needed = diceNeeded(context)
  const unrolled = needed.filter(([id]) => draft.dice[id] === undefined).length
  fault(unrolled > 0, 'unrolled', 'RED-11', { count: unrolled })
  for (const [id, sides] of needed)
    fault((draft.dice[id] ?? 1) > sides, 'impossibleFace', 'RED-11', { sides, face: draft.dice[id] ?? 1 })
  fault(!isOffered(races, draft.race), 'race', 'RED-13')
  fault(!isOffered(professions, draft.profession), 'profession', 'RED-14')
  for (const [quality, least] of shortfalls(draft, context))
    fault(true, 'minimum', 'RED-14', { quality: word(`quality.${quality}`), least })
  const total = skillChoices(draft, context)
  const spent = new Set(draft.skills).size
  const areAllowed = spent === draft.skills.length && draft.skills.every((id) => isOffered(skills, id))
  fault(spent !== total || !areAllowed, 'skills', 'RED-21', { count: total })
  fault(!startingWeapons(context).some(({ type }) => type === draft.weapon), 'weapon', 'RED-11')
  return { budgets: [{ label: word('field.skills'), spent, total }], faults }
}

function build(draft: Draft, context: Context): object {
  const { dice, race, profession, sex, age, alignment, weightKg, favouredHand } = draft
  const usual = rowOf(start, context)
  const chosen = professionOf(context, draft)
  const learnt = [...rolledSkills(draft, context), ...new Set(draft.skills)]
  const weapon = startingWeapons(context).find(({ type }) => type === draft.weapon)
  return {
    race,
    profession,
    sex,
    age,
    alignment,
    weightKg,
    favouredHand,
    qualities: qualitiesOf(draft, context),
    heightCm: raceOf(context, draft).height + (dice.height ?? 1),
    baseLife: chosen?.baseLife ?? usual.baseLife,
    attack: Math.min(50, chosen?.attack ?? usual.attack),
    parry: Math.min(50, chosen?.parry ?? usual.parry),
    purse: ((dice.gold1 ?? 1) + (dice.gold2 ?? 1)) * usual.goldFactor,
    skills: recordOf(learnt, (id) => ({
      degree: learnt.filter((other) => other === id).length,
      professional: chosen?.professionalSkills.includes(id) ?? false,
      subject: skills.get(context, id)?.hasSubject ? draft.subject : '',
    })),
    training: { kunTo: chosen?.kunTo ?? false, moves: chosen?.moves ?? [] },
    spells: chosen?.spells ?? [],
    astralEnergy: chosen?.astralEnergy ?? 0,
    karma: chosen?.karma ?? 0,
    belongings: { ...(weapon && { weapon }), clothes: 'clothing' },
  }
}

const names = `Aldric Bérenne Corvin Daria Eudes Faustine Gaubert Hélisende Isambard
  Jehanne Lothaire Mahaut Norbald Ombeline Renaud Sibylle Thibaut Ysaline`.split(/\s+/)

function random(die: DieSource, context: Context): { name: string; draft: Draft } {
  const draft = draftSchema.parse({
    dice: Object.fromEntries(diceNeeded(context).map(([id, sides]) => [id, die(sides)])),
  })
  draft.race = pick(die, races.offeredIds(context)) ?? draft.race
  const open = professions
    .offered(context)
    .filter(([profession]) => shortfalls({ ...draft, profession }, context).length === 0)
  // Without the book, only those who have a cadence differ from one another in play.
  const martial = open.filter(([, { cadenceTable }]) => cadenceTable > 0)
  draft.profession = (pick(die, martial) ?? pick(die, open))?.[0] ?? null
  // Drawing among our own skills too would change the character that a seed gives.
  const drawable = skills.offeredIds(context).filter((id) => !(id in addedSkills))
  draft.skills = draw(die, drawable, skillChoices(draft, context))
  const trait = professionOf(context, draft)?.fencer ? 'fencing' : 'none'
  const fitting = weapons.offered(context).filter(([, weapon]) => weapon.trait === trait)
  draft.weapon = pick(die, fitting)?.[0] ?? pick(die, startingWeapons(context))?.type ?? null
  draft.age = String(16 + die(12))
  const metres = (raceOf(context, draft).height + (draft.dice.height ?? 1)) / 100
  draft.weightKg = clamp(Math.round(23 * metres ** 2), 1, 1000)
  return { name: pick(die, names) ?? '', draft }
}

export const creation: Creation<Redon, Draft> = { draft: draftSchema, review, build, random }
