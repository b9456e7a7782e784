import type { Modifier } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { modifier } from '../checks/working.ts'
import { type Arm, armNamed, belongingLabel, type Gear, gearOf } from '../gear/gear.ts'
import { maxHitPoints } from '../health/vitals.ts'
import { turn } from '../time/calendar.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'
import { type Characteristic, groupOf } from './characteristics.ts'
import { type Character, maxMana } from './sheet.ts'

/** `overloaded` is more than can be carried: it arises only from a correction, or from a loss of strength. */
export type Load = 'light' | 'heavy' | 'overloaded'

/** A character with their gear weighed up. It holds until their belongings or their breath change. */
export interface Profile extends Gear {
  character: Character
  load: Load
  /** SAN-22, SAN-29: what a heavy load or exhaustion takes off, once even if both apply. */
  penalty: number
  /** When it was drawn up, for the GM's conditions that run out. */
  now: number
}

/** SAN-02 */
export function loadLimits({ characteristics }: Pick<Character, 'characteristics'>): { light: number; heavy: number } {
  return { light: 4 * characteristics.strength, heavy: 6 * characteristics.strength }
}

export function profileOf(context: Context, character: Character): Profile {
  const { carried, arms, armour, shield } = gearOf(context, character)
  const limits = loadLimits(character)
  const load = carried <= limits.light ? 'light' : carried <= limits.heavy ? 'heavy' : 'overloaded'
  const penalty = load !== 'light' || character.exhausted ? context.settings.loadPenalty : 0
  return { carried, arms, armour, shield, character, load, penalty, now: context.clock.now }
}

export const hampered: readonly Characteristic[] = ['strength', 'agility', 'speed', 'precision']

/** What a characteristic counts for. */
export function scoreOf({ character, penalty }: Profile, id: Characteristic): number {
  const score = character.characteristics[id]
  return penalty > 0 && hampered.includes(id) ? Math.max(1, score - penalty) : score
}

export function penaltyTerms({ load }: Profile, lost: number): Modifier[] {
  if (lost === 0) return []
  if (load === 'light') return [modifier(-lost, 'exhausted', 'SAN-29')]
  return [modifier(-lost, 'heavyLoad', 'SAN-22')]
}

/** The same, spelt out. */
export function scoreTerms(profile: Profile, id: Characteristic): Modifier[] {
  const value = profile.character.characteristics[id]
  const terms: Modifier[] = [{ value, label: word(`score.${id}`), rule: 'SAN-01' }]
  return profile.penalty > 0 ? terms.concat(penaltyTerms(profile, value - scoreOf(profile, id))) : terms
}

/** Tests and contests go by the group of their characteristic. */
export const rollKinds = ['physical', 'mental', 'dexterity', 'melee', 'ranged', 'spell'] as const

export function conditionTerms({ character, now }: Profile, kind: (typeof rollKinds)[number]): Modifier[] {
  return houseModifiers(character, now, kind)
}

/** What a characteristic counts for in a test or a contest. */
export function testTerms(profile: Profile, id: Characteristic): Modifier[] {
  return [...scoreTerms(profile, id), ...conditionTerms(profile, groupOf(id))]
}

export function armInHand(profile: Profile): Arm {
  return armNamed(profile, profile.character.inHand)
}

/** SAN-25: some weapons leave no hand for it. */
export function shieldInUse(profile: Profile): Gear['shield'] {
  return profile.shield && armInHand(profile).entry.allowsShield ? profile.shield : undefined
}

/** SAN-17 */
export function armourClassOf(profile: Profile): number {
  return scoreOf(profile, 'agility') + (profile.armour?.entry.bonus ?? 0) + (shieldInUse(profile)?.entry.bonus ?? 0)
}

export function armourClassTerms(context: Context, profile: Profile): Modifier[] {
  const worn = [profile.armour, shieldInUse(profile)].flatMap((piece) =>
    piece ? { value: piece.entry.bonus, label: belongingLabel(context, piece.belonging), rule: 'SAN-25' } : [],
  )
  return [...scoreTerms(profile, 'agility'), ...worn]
}

/** SAN-18 */
export function attacksOf(profile: Profile, arm?: Arm): number {
  const attacks = Math.max(1, Math.floor(scoreOf(profile, 'speed') / 5))
  return Math.min(attacks, arm?.entry.mostAttacks ?? attacks)
}

/** SAN-02, SAN-29 */
export function canRun({ character, load }: Profile): boolean {
  return !character.exhausted && load !== 'overloaded'
}

export type Derived = Record<
  | 'hitPoints'
  | 'mana'
  | 'armourClass'
  | 'attacks'
  | 'carrying'
  | 'lightLoad'
  | 'heavyLoad'
  | 'breath'
  | 'running'
  | 'sprint'
  | 'swim',
  number
>

/** Weights in kilograms, breath in seconds (SAN-07), running in minutes (SAN-08), speeds in km/h (SAN-09). */
export function derive(character: Character, context: Context): Derived {
  const profile = profileOf(context, character)
  const { endurance } = character.characteristics
  const { light, heavy } = loadLimits(character)
  const speed = profile.load === 'overloaded' ? 0 : scoreOf(profile, 'speed')
  return {
    hitPoints: maxHitPoints(character),
    mana: maxMana(character),
    armourClass: armourClassOf(profile),
    attacks: attacksOf(profile),
    carrying: profile.carried,
    lightLoad: light,
    heavyLoad: heavy,
    breath: turn * endurance,
    running: endurance,
    sprint: canRun(profile) ? 2 * speed : 0,
    swim: speed,
  }
}
