import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { idSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { rollFormula, rollsBy } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { degrees, skills } from '../content/people.ts'
import { rowOf, start } from '../content/tables.ts'
import { professionOf, raceOf } from '../gear/gear.ts'
import { review } from '../health/vitals.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { constitutionTable, highestQuality, qualities } from './qualities.ts'
import { type Character, highestLevel } from './sheet.ts'

/** RED-16 */
export function experienceFor(context: Context, level: number): number {
  return rowOf(start, context).experienceStep * level * (level - 1)
}

export function canLevelUp(context: Context, { level, experience }: Character): boolean {
  return level < highestLevel && experience >= experienceFor(context, level + 1)
}

/** A choice may be left out only once nothing of its kind can rise. */
export const growth = {
  quality: z.enum(qualities).optional(),
  combat: z.enum(['attack', 'parry']).optional(),
  skill: idSchema.optional(),
}
type Growth = z.output<z.ZodObject<typeof growth>>
type Room = { [K in keyof Growth]-?: NonNullable<Growth[K]>[] }

/** What can still rise. */
export function roomToGrow(context: Context, character: Character): Room {
  return {
    quality: qualities.filter((quality) => character.qualities[quality] < highestQuality),
    combat: (['attack', 'parry'] as const).filter((side) => character[side] < rowOf(start, context).combatCap),
    skill: skills.offeredIds(context).filter((id) => (own(character.skills, id)?.degree ?? 0) < degrees.length),
  }
}

/** RED-16. The life die reads the base Constitution, once raised. */
export function gainLevel(play: Play, character: Character, choices: Growth): void {
  if (character.level === highestLevel) refuse('highestLevel')
  if (!canLevelUp(play, character)) refuse('needsExperience', { needed: experienceFor(play, character.level + 1) })
  const room = roomToGrow(play, character)
  for (const kind of ['quality', 'combat', 'skill'] as const) {
    const open: string[] = room[kind]
    if (choices[kind] === undefined ? open.length > 0 : !open.includes(choices[kind])) refuse('cannotRaise', { kind })
  }
  const { quality, combat, skill } = choices
  const who = character.id
  const raised = (what: Label, to: number | string): void => play.report({ type: 'raised', who, what, to: String(to) })
  play.report({ type: 'levelGained', who, level: ++character.level, rule: 'RED-16' })
  if (quality) raised(word(`quality.${quality}`), ++character.qualities[quality])
  if (combat) raised(word(`quality.${combat}`), ++character[combat])
  const profession = professionOf(play, character)
  if (skill) {
    const professional = profession?.professionalSkills.includes(skill) ?? false
    const known = own(character.skills, skill) ?? { degree: 0, professional, subject: '' }
    character.skills[skill] = known
    raised(skills.label(play, skill), degrees[known.degree++] ?? '')
  }
  const bonuses = [
    modifier(constitutionTable.lifeDie(character.qualities.constitution), word('quality.constitution'), 'RED-08'),
    modifier(raceOf(play, character).lifeDieBonus, 'race', 'RED-13'),
  ]
  const die = { dice: 1, sides: profession?.lifeDie ?? 6, bonus: 0 }
  const rolled = rollFormula(play, die, rollsBy(who, 'lifeDie', 'RED-16'), bonuses)
  const gained = Math.min(10_000 - character.baseLife, Math.max(1, rolled))
  character.baseLife += gained
  character.life += gained
  raised(word('field.baseLife'), character.baseLife)
  review(play, character)
}
