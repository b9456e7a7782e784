import { own } from '../../../engine/data.ts'
import type { Modifier } from '../../../engine/play.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Label } from '../../../engine/words/label.ts'
import { degrees, type Skill, skills } from '../content/people.ts'
import { figures, rowOf } from '../content/tables.ts'
import type { Quality } from '../sheet/qualities.ts'
import { qualityScore, saveScore } from '../sheet/scores.ts'
import type { Character } from '../sheet/sheet.ts'
import { dayOf } from '../time/calendar.ts'
import { windOnSenses } from '../time/weather.ts'
import type { Context } from '../types.ts'
import { refuse, word } from '../words.ts'
import { type Check, checkOf, stated, type Terms } from './checks.ts'
import { halve, modifier, type Score } from './modifiers.ts'

/** RED-17 */
export const degreeMaluses = [-7, -5, -3, -1, 0]

export function skillOf(context: Context, id: string): Skill {
  return requireEntry(context, skills, id)
}

/** RED-19: the text gives Théologie two qualities. */
export function qualityOfSkill({ settings }: Context, id: string, basis: Quality): Quality {
  return id === 'theology' && basis === 'intelligence' ? settings.theologyQuality : basis
}

/** RED-17 to RED-19. `untrained` is the GM's leave to try without the skill. */
export function skillScore(
  context: Context,
  character: Character,
  id: string,
  untrained = false,
): Score & { percent: boolean } {
  const { basis, scores, professionalBonus } = skillOf(context, id)
  const known = own(character.skills, id)
  const skill = skills.label(context, id)
  if (!known && !untrained) refuse('untrained', { name: character.name, skill })
  const index = (known?.degree ?? 1) - 1
  const degree = degrees[index] ?? 'I'
  const label = word('score.degree', { skill, degree })
  const professional = modifier(known?.professional ? professionalBonus * known.degree : 0, 'professional', 'RED-18')
  if (basis === 'd20' || basis === 'd100') {
    const score = { ...stated(scores[degree], label), modifiers: nonZero(professional) }
    return { ...(known ? score : halve(score, 'untrained', 'RED-17')), percent: basis === 'd100' }
  }
  const { score, modifiers } = qualityScore(context, character, qualityOfSkill(context, id, basis))
  const training = known
    ? modifier(degreeMaluses[index] ?? 0, label, 'RED-17')
    : modifier(rowOf(figures, context).untrained, 'untrained', 'RED-17')
  return { score, modifiers: nonZero(...modifiers, training, professional), percent: false }
}

export function skillCheck(context: Context, character: Character, id: string, terms: Terms, untrained = false): Check {
  const score = skillScore(context, character, id, untrained)
  return checkOf(context, character, score, { label: skills.label(context, id), ...terms, percent: score.percent })
}

export function harderUseName(id: string): Label {
  const named = (['animalTraining', 'riding', 'forgery', 'ropeUse'] as const).find((each) => each === id)
  return word(`harderUse.${named ?? 'other'}`)
}

/** What a plain check tests: one of a quality, a skill or a save. */
export interface Trial {
  quality?: Quality | undefined
  skill?: string | undefined
  save?: 'anything' | 'poison' | undefined
  modifier?: number
  half?: boolean
  harderUse?: boolean
  untrained?: boolean
}

export function trialName(context: Context, { quality, skill, save }: Trial): Label {
  if ([quality, skill, save].filter(Boolean).length !== 1) refuse('oneThingToCheck')
  return skill ? skills.label(context, skill) : word(quality ? `quality.${quality}` : `save.${save ?? 'anything'}`)
}

/** The check that `check` rolls, so that a screen can show its odds first. `wind` is in km/h. */
export function trialCheck(context: Context, character: Character, trial: Trial, wind: number): Check {
  const { quality, skill, save } = trial
  const label = trialName(context, trial)
  const modifiers: Modifier[] = [modifier(trial.modifier ?? 0, 'circumstances', 'RED-01')]
  if (quality === 'perception' || skill === 'listening') modifiers.push(windOnSenses(context, wind))
  if (skill && trial.harderUse)
    modifiers.push(modifier(skillOf(context, skill).harderUse, harderUseName(skill), 'RED-19'))
  const skilled = skill === undefined ? undefined : skillScore(context, character, skill, trial.untrained)
  const whole = skilled ?? (quality ? qualityScore(context, character, quality) : saveScore(context, character, save))
  const score = trial.half ? halve(whole, 'half', 'RED-03') : whole
  const rule = skill ? 'RED-17' : quality ? 'RED-01' : 'RED-15'
  return checkOf(context, character, score, {
    for: 'check',
    rule,
    label,
    modifiers,
    percent: skilled?.percent ?? false,
  })
}

/** RED-05, RED-19, RED-20: a daily limit is the patient's. */
export function refuseUsedToday(context: Context, { name, daily }: Character, id: string): void {
  const { usesPerDay } = skillOf(context, id)
  const uses = daily.day === dayOf(context.clock.now) ? (own(daily.uses, id) ?? 0) : 0
  if (usesPerDay > 0 && uses >= usesPerDay) refuse('usedToday', { name, skill: skills.label(context, id) })
}

/** A failure uses it up too. */
export function spendDailyUse(context: Context, patient: Character, id: string): void {
  if (skillOf(context, id).usesPerDay === 0) return
  refuseUsedToday(context, patient, id)
  const day = dayOf(context.clock.now)
  if (patient.daily.day !== day) patient.daily = { day, uses: {} }
  patient.daily.uses[id] = (own(patient.daily.uses, id) ?? 0) + 1
}
