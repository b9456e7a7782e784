import type { Armour, Item, Weapon } from '../gear/belongings.ts'
import { rounded } from '../gear/supplies.ts'
import { fatiguePenalty } from '../health/fatigue.ts'
import { isDreaming } from '../magic/visit.ts'
import {
  buildBonusOf,
  constitutionThreshold,
  encumbranceOf,
  enduranceOf,
  lifeOf,
  statedMaxima,
} from './characteristics.ts'
import type { Character, Creature, Person, Wound, WoundGrade } from './sheet.ts'

/** RDD-08. The rules read them in `full`, which follows every change to a sheet. */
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
  return character.kind === 'person' ? buildBonusOf(character.characteristics) : character.damageBonus
}

export function lifeLost(character: Character): number {
  return character.full.life - character.life
}

export function woundsOf({ wounds }: Pick<Character, 'wounds'>, grade: WoundGrade): Wound[] {
  return Object.values(wounds).filter((wound) => wound.grade === grade)
}

export function countWounds({ wounds }: Pick<Character, 'wounds'>, grade: WoundGrade): number {
  let count = 0
  for (const id in wounds) if (wounds[id]?.grade === grade) count++
  return count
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
export function loadOf(person: Person): number {
  // A hair above the threshold would cost a point.
  return rounded(carriedBy(person))
}

function carriedBy({ weapons, armour, spareArmour, items }: Person): number {
  let load = armour?.encumbrance ?? 0
  for (const id in weapons) {
    const { dropped, encumbrance } = weapons[id] as Weapon
    if (!dropped) load += encumbrance
  }
  for (const id in spareArmour) load += (spareArmour[id] as Armour).encumbrance
  for (const id in items) {
    const { encumbrance, quantity } = items[id] as Item
    load += encumbrance * quantity
  }
  return load
}

/** RDD-12: the penalty, as a positive number. */
export function overloadOf(person: Person): number {
  const load = carriedBy(person)
  const limit = encumbranceOf(person.characteristics)
  return load > limit ? Math.ceil(rounded(load) - limit) : 0
}

const halfSurpriseCauses = ['stunned', 'prone', 'restrained', 'shaken', 'halfSurprised', 'halfDream'] as const
export type HalfSurprise = (typeof halfSurpriseCauses)[number]

/** RDD-35: a bit for each cause, in their order. Being in half-dream only hampers someone who is `fighting`. */
function causeBits(character: Character, now: number, fighting: boolean): number {
  return (
    (character.stunnedUntil > now ? 1 : 0) |
    (character.prone ? 2 : 0) |
    (character.restrained ? 4 : 0) |
    (character.shakenUntil > now ? 8 : 0) |
    (character.surprise === 'half' ? 16 : 0) |
    (fighting && isDreaming(character) ? 32 : 0)
  )
}

const causesByBits = Array.from({ length: 2 ** halfSurpriseCauses.length }, (_, bits) =>
  halfSurpriseCauses.filter((_, place) => bits & (1 << place)),
)

export function halfSurprises(character: Character, now: number, fighting = true): readonly HalfSurprise[] {
  return causesByBits[causeBits(character, now, fighting)] as HalfSurprise[]
}

export type Surprise = 'none' | 'half' | 'total'

/** RDD-35 */
export function surpriseOf(character: Character, now: number, fighting = true): Surprise {
  if (!isConscious(character) || character.asleep || character.blind || character.surprise === 'total') return 'total'
  const causes = halfSurprises(character, now, fighting).length
  return causes === 0 ? 'none' : causes === 1 ? 'half' : 'total'
}

/** RDD-28 */
export function bulkOf(size: number): number {
  return size <= 1 ? -8 : size <= 3 ? -4 : size <= 5 ? -2 : size <= 15 ? 0 : size <= 20 ? 2 : 4
}

/** What anyone can tell of a character by looking. */
export interface Look {
  state: 'up' | 'asleep' | 'unconscious' | 'dead'
  surprise: Surprise
  halfSurprises: readonly HalfSurprise[]
  wounds: Record<WoundGrade, number>
  /** What their size adds to a shot at them. */
  bulk: number
}

/** The part of a look that bears on an attack. */
export function exposureOf(character: Character, now: number): Pick<Look, 'surprise' | 'bulk'> {
  return { surprise: surpriseOf(character, now), bulk: bulkOf(character.characteristics.size) }
}

export function lookOf(character: Character, now: number): Look {
  const wounds = { light: 0, serious: 0, critical: 0 }
  for (const { grade } of Object.values(character.wounds)) wounds[grade]++
  return {
    state: character.dead ? 'dead' : !isConscious(character) ? 'unconscious' : character.asleep ? 'asleep' : 'up',
    surprise: surpriseOf(character, now),
    halfSurprises: halfSurprises(character, now),
    wounds,
    bulk: bulkOf(character.characteristics.size),
  }
}
