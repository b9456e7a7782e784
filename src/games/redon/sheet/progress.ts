import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { idSchema } from '../../../engine/state.ts'
import { rollFormula, rollsBy } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { highestDegree } from '../checks/skills.ts'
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

/** What can still rise. */
export function roomToGrow(
  context: Context,
  character: Character,
): { [K in keyof Growth]-?: NonNullable<Growth[K]>[] } {
  return {
    quality: qualities.filter((quality) => character.qualities[quality] < highestQuality),
    combat: (['attack', 'parry'] as const).filter((side) => character[side] < rowOf(start, context).combatCap),
    skill: skills
      .offered(context)
      .flatMap(([id]) => ((own(character.skills, id)?.degree ?? 0) < highestDegree ? [id] : [])),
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
  play.report({ type: 'levelGained', who, level: ++character.level, rule: 'RED-16' })
  if (quality)
    play.report({ type: 'raised', who, what: word(`quality.${quality}`), to: String(++character.qualities[quality]) })
  if (combat) play.report({ type: 'raised', who, what: word(`quality.${combat}`), to: String(++character[combat]) })
  const profession = professionOf(play, character)
  if (skill) {
    const known = own(character.skills, skill) ?? {
      degree: 0,
      professional: profession?.professionalSkills.includes(skill) ?? false,
      subject: '',
    }
    character.skills[skill] = known
    play.report({ type: 'raised', who, what: skills.label(play, skill), to: degrees[known.degree++] ?? '' })
  }
  const bonuses = [
    modifier(constitutionTable.lifeDie(character.qualities.constitution), word('quality.constitution'), 'RED-08'),
    modifier(raceOf(play, character).lifeDieBonus, 'race', 'RED-13'),
  ]
  const die = { dice: 1, sides: profession?.lifeDie ?? 6, bonus: 0 }
  const gained = Math.min(
    10_000 - character.baseLife,
    Math.max(1, rollFormula(play, die, rollsBy(who, 'lifeDie', 'RED-16'), bonuses)),
  )
  character.baseLife += gained
  character.life += gained
  play.report({ type: 'raised', who, what: word('field.baseLife'), to: String(character.baseLife) })
  review(play, character)
}
