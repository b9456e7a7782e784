import { isBorne, unitWeight } from '../gear/containers.ts'
import { rounded } from '../gear/supplies.ts'
import { fatiguePenalty } from '../health/fatigue.ts'
import { isDreaming } from '../magic/dreamlands/visit.ts'
import {
  constitutionThreshold,
  encumbranceOf,
  enduranceOf,
  lifeOf,
  personDamageBonus,
  statedMaxima,
} from './characteristics.ts'
import type { Character, Creature, Wound, WoundGrade } from './sheet.ts'

/** RDD-08. The sheet keeps a copy in `full`, which is brought up to date after every edit. */
export function maxima(character: Character): { life: number; endurance: number } {
  if (character.kind === 'creature') return statedMaxima(character)
  return { life: lifeOf(character.characteristics), endurance: enduranceOf(character.characteristics) }
}

export function maxEnduranceOf({ full }: Character): number {
  return full.endurance
}

/** RDD-67 */
export function isEntity(character: Character): boolean {
  return character.kind === 'creature' && character.nature !== 'beast'
}

/** RDD-67 */
export function entityLevel({ level, characteristics }: Creature): number {
  return level ?? Math.floor((characteristics.dream - 9) / 2)
}

export function thresholdOf({ characteristics }: Character): number {
  return constitutionThreshold(characteristics.constitution)
}

export function damageBonusOf(character: Character): number {
  return character.kind === 'person' ? personDamageBonus(character.characteristics) : character.damageBonus
}

export function lifeLost(character: Character): number {
  return character.full.life - character.life
}

export function woundsOf({ wounds }: Pick<Character, 'wounds'>, grade: WoundGrade): Wound[] {
  return Object.values(wounds).filter((wound) => wound.grade === grade)
}

export function hasWound({ wounds }: Pick<Character, 'wounds'>, grade: WoundGrade): boolean {
  return Object.values(wounds).some((wound) => wound.grade === grade)
}

/** RDD-45, RDD-48. A sleeper is conscious in this sense: a blow would wake them. */
export function isConscious({ dead, life, endurance }: Character): boolean {
  return !dead && life > 0 && endurance > 0
}

export function isExhausted(character: Character): boolean {
  return character.kind === 'person' && character.fatigue >= 2 * maxEnduranceOf(character)
}

/** RDD-43, RDD-56, RDD-58: why someone is in a sleep from which nothing wakes, if they are. */
export function deepSleepOf(character: Character): 'potion' | 'exhausted' | 'dreamless' | undefined {
  if (character.timers.wake !== null) return 'potion'
  if (character.kind !== 'person') return undefined
  if (isExhausted(character)) return 'exhausted'
  return character.highDreamer && character.dreamPoints === 0 && character.dreamThreshold > 0 ? 'dreamless' : undefined
}

export function canAct(character: Character): boolean {
  return isConscious(character) && deepSleepOf(character) === undefined
}

export function fatiguePenaltyOf(character: Character): number {
  return character.kind === 'person' ? fatiguePenalty(maxEnduranceOf(character), character.fatigue) : 0
}

/** RDD-12 */
export function loadOf(character: Character): number {
  const { items } = character
  let load = 0
  for (const item of Object.values(items)) if (isBorne(items, item)) load += unitWeight(item) * item.quantity
  if (character.kind === 'person') {
    load += character.armour?.encumbrance ?? 0
    for (const { dropped, encumbrance } of Object.values(character.weapons)) if (!dropped) load += encumbrance
    for (const { encumbrance } of Object.values(character.spareArmour)) load += encumbrance
  }
  // Unrounded, a floating-point error could put an exact load over the limit.
  return rounded(load)
}

/** RDD-08, RDD-77 */
export function loadLimitOf(character: Character): number | undefined {
  return character.kind === 'person' ? encumbranceOf(character.characteristics) : character.loadLimit
}

/** RDD-12: the penalty, as a positive number. */
export function overloadOf(character: Character): number {
  const limit = loadLimitOf(character)
  return limit === undefined ? 0 : Math.max(0, Math.ceil(rounded(loadOf(character) - limit)))
}

export type HalfSurprise = 'stunned' | 'prone' | 'restrained' | 'held' | 'shaken' | 'halfSurprised' | 'halfDream'

/** RDD-35. Being in half-dream only hampers someone who is `fighting`. */
export function halfSurprises(character: Character, now: number, fighting = true): HalfSurprise[] {
  const causes: HalfSurprise[] = []
  if (character.stunnedUntil > now) causes.push('stunned')
  if (character.prone) causes.push('prone')
  if (character.restrained) causes.push('restrained')
  if (character.held) causes.push('held')
  if (character.shakenUntil > now) causes.push('shaken')
  if (character.surprise === 'half') causes.push('halfSurprised')
  if (fighting && isDreaming(character)) causes.push('halfDream')
  return causes
}

export type Surprise = 'none' | 'half' | 'total'

/** RDD-35 */
export function surpriseOf(character: Character, now: number, fighting = true): Surprise {
  if (!isConscious(character) || character.asleep || character.blind || character.surprise === 'total') return 'total'
  const causes = halfSurprises(character, now, fighting).length
  return causes === 0 ? 'none' : causes === 1 ? 'half' : 'total'
}

/** RDD-35: totally surprised, even once woken. */
export function isHelpless(character: Character, now: number): boolean {
  return surpriseOf({ ...character, asleep: null }, now, false) === 'total'
}
