import type { Modifier } from '../../../engine/play.ts'
import { sum } from '../../../engine/play.ts'
import { add, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Label } from '../../../engine/words/label.ts'
import { halve, modifier, nothing, type Score, total } from '../checks/modifiers.ts'
import { rowOf, start } from '../content/tables.ts'
import { type Arm, isFencer, nameOf, type Piece, pieces, professionOf, raceOf, worn } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import { type In, word } from '../words.ts'
import { constitutionTable, initiativeModifier, type Quality, strengthTable } from './qualities.ts'
import { type Character, isEmpty, type Wound } from './sheet.ts'

/** RED-91 */
export function vitalityOf({ life, baseLife }: Character): 'sound' | 'low' | 'lastBreath' {
  return life <= 2 ? 'lastBreath' : life * 10 <= baseLife ? 'low' : 'sound'
}

/** RED-70: thirst and hunger are one cause. */
export function weaknessesOf({ conditions }: Character): In<'modifier'>[] {
  const causes: In<'modifier'>[] = []
  if (conditions.sunstroke) causes.push('sunstroke')
  if (conditions.hypothermia) causes.push('hypothermia')
  if (conditions.thirsty || conditions.starving) causes.push('privation')
  return causes
}

/** RED-81, RED-82 */
export function isPainful({ kind }: Wound): boolean {
  return kind === 'fracture' || kind === 'severedLimb'
}

export type Side = 'attack' | 'parry'

type Rated = Quality | Side

const bodily: readonly Rated[] = ['attack', 'parry', 'strength', 'dexterity', 'constitution']

const pain: Partial<Record<Rated, number>> = { intelligence: -1, dexterity: -3, attack: -1, parry: -2 }

/** The GM's own, as set on the sheet. */
export function addOwn(modifiers: Modifier[], character: Character, scope: Rated | 'checks'): void {
  for (const { name, value, on } of Object.values(character.modifiers)) {
    if (on === scope) add(modifiers, { value, label: { text: name } })
  }
}

/** RED-03, step 2, for what bears on qualities and on fighting alike. */
function addAilments(modifiers: Modifier[], character: Character, rated: Rated): void {
  if (bodily.includes(rated)) {
    for (const cause of weaknessesOf(character)) add(modifiers, modifier(-2, cause, 'RED-70'))
    if (vitalityOf(character) === 'low') add(modifiers, modifier(-2, 'lowLife', 'RED-91'))
  }
  const isInPain = !character.conditions.drugged && Object.values(character.wounds).some(isPainful)
  if (isInPain) add(modifiers, modifier(pain[rated] ?? 0, 'pain', 'RED-81'))
  addOwn(modifiers, character, rated)
}

/** RED-03, step 3. */
function effectiveOf(character: Character, score: Score): Score {
  return vitalityOf(character) === 'lastBreath' ? halve(score, 'lastBreath', 'RED-91') : score
}

/** RED-29, RED-53 */
function burdenOf(context: Context, character: Character, piece: Piece): Modifier {
  const found = worn(context, character, piece)
  if (!found) return nothing
  const { dexterity, fencerDexterity } = found.type
  const isOwn = fencerDexterity !== dexterity && isFencer(context, character)
  return modifier(isOwn ? fencerDexterity : dexterity, nameOf(context, found.thing), isOwn ? 'RED-53' : 'RED-29')
}

export function qualityScore(context: Context, character: Character, quality: Quality): Score {
  const modifiers: Modifier[] = []
  const label = word(`quality.${quality}`)
  if (quality === 'dexterity') for (const piece of pieces) add(modifiers, burdenOf(context, character, piece))
  addAilments(modifiers, character, quality)
  return effectiveOf(character, { score: { value: character.qualities[quality], label }, modifiers })
}

export function effective(context: Context, character: Character, quality: Quality): number {
  return total(qualityScore(context, character, quality))
}

export const woundRules = {
  strain: 'RED-79',
  sprain: 'RED-80',
  fracture: 'RED-81',
  severedLimb: 'RED-82',
  headTrauma: 'RED-78',
} as const

export function woundPair({ kind, location }: Pick<Wound, 'kind' | 'location'>): [attack: number, parry: number] {
  if (location === 'otherArm' || location === 'head') return [0, 0]
  if (location !== 'favouredArm' && kind === 'strain') return [0, -1]
  return location !== 'favouredArm' && kind === 'sprain' ? [-1, -2] : [-2, -3]
}

export function woundName({ kind, location }: Pick<Wound, 'kind' | 'location'>): Label {
  return location === 'head'
    ? word(`wound.${kind}`)
    : word('wound.named', { kind: word(`wound.${kind}`), location: word(`limb.${location}`) })
}

/** RED-26, RED-27 */
export function armedScore(character: Character, side: Side, arm: Arm, inBothHands = character.equipped.both): Score {
  const value = arm.weapon[side]
  const handling = nonZero(modifier(value, arm.label, 'RED-26'))
  if (inBothHands && arm.weapon.hands === 'either' && value < 0) handling.push(modifier(1, 'twoHands', 'RED-27'))
  return combatScore(character, side, handling)
}

/** The effective attack or parry. It adds to `modifiers`, which hold the handling of a weapon or a strike. */
export function combatScore(character: Character, side: Side, modifiers: Modifier[] = []): Score {
  const { conditions, wounds, arrows } = character
  const onSide = (attack: number, parry: number): number => (side === 'attack' ? attack : parry)
  if (conditions.stunned) add(modifiers, modifier(onSide(-2, -3), word('condition.stunned'), 'RED-43'))
  if (conditions.held) add(modifiers, modifier(-2, word('condition.held'), 'RED-38'))
  if (conditions.avertingGaze) add(modifiers, modifier(onSide(-2, -3), word('condition.avertingGaze'), 'RED-88'))
  for (const wound of Object.values(wounds))
    add(modifiers, modifier(onSide(...woundPair(wound)), woundName(wound), woundRules[wound.kind]))
  if (!isEmpty(arrows)) add(modifiers, modifier(-1, 'arrow', 'RED-83'))
  addAilments(modifiers, character, side)
  return effectiveOf(character, { score: { value: character[side], label: word(`quality.${side}`) }, modifiers })
}

/** RED-25 */
export function dodgeScore(context: Context, character: Character): Score {
  return halve(qualityScore(context, character, 'dexterity'), 'halfForDodge', 'RED-25')
}

/** RED-15 */
export function saveScore(context: Context, character: Character, against: 'anything' | 'poison' = 'anything'): Score {
  const base = character.save ?? professionOf(context, character)?.save ?? rowOf(start, context).save
  const poison = against === 'poison' ? constitutionTable.poison(effective(context, character, 'constitution')) : 0
  return {
    score: { value: base, label: word('quality.save') },
    modifiers: nonZero(
      modifier(character.save === null ? Math.floor(character.level / 2) : 0, 'level', 'RED-15'),
      modifier(poison, 'poison', 'RED-08'),
    ),
  }
}

/** RED-07, RED-13 */
export function impactBonus(context: Context, character: Character): Modifier {
  const strength = effective(context, character, 'strength')
  const { impactPerPoint } = raceOf(context, character)
  if (impactPerPoint > 0 && strength > 12)
    return modifier(Math.ceil((strength - 12) * impactPerPoint), 'strength', 'RED-13')
  return modifier(strengthTable.impact(strength), 'strength', 'RED-07')
}

/** RED-06. It is read before the halving of RED-91, which falls on the total. */
export function initiativeBonus(character: Character): number {
  const modifiers: Modifier[] = []
  addAilments(modifiers, character, 'courage')
  return initiativeModifier(character.qualities.courage + sum(modifiers))
}

/** RED-67, in metres per second. Each weakness halves it. */
export function speedOf(context: Context, character: Character, gait: 'walk' | 'run' | 'sprint'): number {
  const halvings = weaknessesOf(character).length + (vitalityOf(character) === 'lastBreath' ? 1 : 0)
  return raceOf(context, character)[gait] / 2 ** halvings
}
