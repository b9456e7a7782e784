import { keysOf } from '../../engine/data.ts'
import { type Label, word } from '../../engine/label.ts'
import { type Modifier, sum } from '../../engine/play.ts'
import { rowOf, start } from './content/tables.ts'
import { type Arm, isFencer, nameOf, pieces, professionOf, raceOf, worn } from './gear.ts'
import { constitutionTable, initiativeModifier, type Quality, strengthTable } from './qualities.ts'
import type { RuleId } from './reference/origins.ts'
import type { Context } from './shape.ts'
import type { Character, Condition, Wound } from './sheet.ts'

/** A base score, and every reason why it stands elsewhere today. */
export interface Score {
  score: Modifier
  modifiers: Modifier[]
}

export function total({ score, modifiers }: Score): number {
  return score.value + sum(modifiers)
}

export function modifier(value: number, reason: string | Label, rule: RuleId): Modifier {
  return { value, label: typeof reason === 'string' ? word(`modifier.${reason}`) : reason, rule }
}

export function nonZero(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0)
}

/** RED-03: rounded up, and shown as what it takes away. */
export function halved(score: Score, reason: string, rule: RuleId): Score {
  const lost = Math.floor(total(score) / 2)
  return lost > 0 ? { ...score, modifiers: [...score.modifiers, modifier(-lost, reason, rule)] } : score
}

/** RED-91 */
export function vitalityOf({ life, baseLife }: Character): 'sound' | 'low' | 'lastBreath' {
  return life <= 2 ? 'lastBreath' : life * 10 <= baseLife ? 'low' : 'sound'
}

/** RED-70: thirst and hunger are one cause. */
export function weaknessesOf({ conditions }: Character): string[] {
  const causes: string[] = []
  if (conditions.sunstroke) causes.push('sunstroke')
  if (conditions.hypothermia) causes.push('hypothermia')
  if (conditions.thirsty || conditions.starving) causes.push('privation')
  return causes
}

/** RED-81, RED-82 */
function isInPain({ wounds, conditions }: Character): boolean {
  return !conditions.drugged && Object.values(wounds).some(({ kind }) => kind === 'fracture' || kind === 'severedLimb')
}

type Rated = Quality | 'attack' | 'parry'
const bodily: readonly Rated[] = ['attack', 'parry', 'strength', 'dexterity', 'constitution']
const pain: Partial<Record<Rated, number>> = { intelligence: -1, dexterity: -3, attack: -1, parry: -2 }

export function ownModifiers({ modifiers }: Character, scope: Rated | 'checks'): Modifier[] {
  return Object.values(modifiers).flatMap(({ name, value, on }) =>
    on === scope ? [{ value, label: { text: name } }] : [],
  )
}

/** RED-03, step 2, for what bears on qualities and on fighting alike. */
function standing(character: Character, rated: Rated, base: number, modifiers: Modifier[]): Score {
  if (bodily.includes(rated)) {
    for (const cause of weaknessesOf(character)) modifiers.push(modifier(-2, cause, 'RED-70'))
    if (vitalityOf(character) === 'low') modifiers.push(modifier(-2, 'lowLife', 'RED-91'))
  }
  const hurts = pain[rated]
  if (hurts && isInPain(character)) modifiers.push(modifier(hurts, 'pain', 'RED-81'))
  modifiers.push(...ownModifiers(character, rated))
  return { score: { value: base, label: word(`quality.${rated}`) }, modifiers: nonZero(modifiers) }
}

/** RED-03, step 3. */
function effectiveOf(character: Character, score: Score): Score {
  return vitalityOf(character) === 'lastBreath' ? halved(score, 'lastBreath', 'RED-91') : score
}

/** RED-29, RED-53 */
function burdens(context: Context, character: Character): Modifier[] {
  return pieces.flatMap((piece) => {
    const found = worn(context, character, piece)
    if (!found) return []
    const { dexterity, fencerDexterity } = found.type
    const isOwn = fencerDexterity !== dexterity && isFencer(context, character)
    return [modifier(isOwn ? fencerDexterity : dexterity, nameOf(context, found.thing), isOwn ? 'RED-53' : 'RED-29')]
  })
}

export function qualityScore(context: Context, character: Character, quality: Quality): Score {
  const armour = quality === 'dexterity' ? burdens(context, character) : []
  return effectiveOf(character, standing(character, quality, character.qualities[quality], armour))
}

export function effective(context: Context, character: Character, quality: Quality): number {
  return total(qualityScore(context, character, quality))
}

type Pair = readonly [attack: number, parry: number]

const conditionPairs = {
  stunned: [[-2, -3], 'RED-43'],
  held: [[-2, -2], 'RED-38'],
  avertingGaze: [[-2, -3], 'RED-88'],
} as const satisfies Partial<Record<Condition, readonly [Pair, RuleId]>>
const pairedConditions = keysOf(conditionPairs)

export const woundRules = {
  strain: 'RED-79',
  sprain: 'RED-80',
  fracture: 'RED-81',
  severedLimb: 'RED-82',
  headTrauma: 'RED-78',
} as const

export function woundPair({ kind, location }: Pick<Wound, 'kind' | 'location'>): Pair {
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
export function handlingOf(arm: Arm, side: 'attack' | 'parry', inBothHands: boolean): Modifier[] {
  const value = arm.weapon[side]
  const eased = inBothHands && arm.weapon.hands === 'either' && value < 0
  return [modifier(value, arm.label, 'RED-26'), modifier(eased ? 1 : 0, 'twoHands', 'RED-27')]
}

/** The effective attack or parry, with a weapon's handling. */
export function combatScore(character: Character, side: 'attack' | 'parry', handling: readonly Modifier[] = []): Score {
  const index = side === 'attack' ? 0 : 1
  const modifiers = [...handling]
  for (const condition of pairedConditions) {
    const [pair, rule] = conditionPairs[condition]
    if (character.conditions[condition]) modifiers.push(modifier(pair[index], word(`condition.${condition}`), rule))
  }
  for (const wound of Object.values(character.wounds)) {
    modifiers.push(modifier(woundPair(wound)[index], woundName(wound), woundRules[wound.kind]))
  }
  if (Object.keys(character.arrows).length > 0) modifiers.push(modifier(-1, 'arrow', 'RED-83'))
  return effectiveOf(character, standing(character, side, character[side], modifiers))
}

/** RED-25 */
export function dodgeScore(context: Context, character: Character): Score {
  return halved(qualityScore(context, character, 'dexterity'), 'halfForDodge', 'RED-25')
}

/** RED-15 */
export function saveScore(context: Context, character: Character, against: 'anything' | 'poison' = 'anything'): Score {
  const base = character.save ?? professionOf(context, character)?.save ?? rowOf(start, context).save
  const poison = against === 'poison' ? constitutionTable.poison(effective(context, character, 'constitution')) : 0
  return {
    score: { value: base, label: word('quality.save') },
    modifiers: nonZero([
      modifier(character.save === null ? Math.floor(character.level / 2) : 0, 'level', 'RED-15'),
      modifier(poison, 'poison', 'RED-08'),
    ]),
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
  return initiativeModifier(total(standing(character, 'courage', character.qualities.courage, [])))
}

/** RED-67, in metres per second. Each weakness halves it. */
export function speedOf(context: Context, character: Character, gait: 'walk' | 'run' | 'sprint'): number {
  const halvings = weaknessesOf(character).length + (vitalityOf(character) === 'lastBreath' ? 1 : 0)
  return raceOf(context, character)[gait] / 2 ** halvings
}
