import type { Modifier } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { Suffix } from '../../../engine/words/label.ts'
import { modifier } from '../checks/working.ts'
import type { Armour } from '../content/arms.ts'
import { type Arm, armNamed, type Gear, gearOf, type Piece } from '../gear/gear.ts'
import { maxHitPoints } from '../health/vitals.ts'
import { TURN } from '../time/calendar.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'
import { type Characteristic, groupOf } from './characteristics.ts'
import { type Character, maxMana } from './sheet.ts'

/** `overloaded` is more than can be carried: it arises only from a correction, or from a loss of strength. */
export type Load = 'light' | 'heavy' | 'overloaded'

/** A character, their gear and its load. Make a new one once their belongings or their exhaustion change. */
export interface Profile extends Gear {
  character: Character
  load: Load
  /** SAN-22, SAN-29: what a heavy load or exhaustion takes off, once even if both apply. */
  penalty: number
  /** The time, which tells whether a condition of the GM's has run out. */
  now: number
}

/** SAN-02 */
export function loadLimits({ characteristics }: Pick<Character, 'characteristics'>): { light: number; heavy: number } {
  return { light: 4 * characteristics.strength, heavy: 6 * characteristics.strength }
}

export function profileOf(context: Context, character: Character): Profile {
  const gear = gearOf(context, character)
  const { light, heavy } = loadLimits(character)
  const load = gear.carried <= light ? 'light' : gear.carried <= heavy ? 'heavy' : 'overloaded'
  const penalty = load !== 'light' || character.exhausted ? context.settings.loadPenalty : 0
  return { character, load, penalty, now: context.clock.now, ...gear }
}

export const hampered: readonly Characteristic[] = ['strength', 'agility', 'speed', 'precision']

/** What a characteristic counts for. */
export function scoreOf({ character, penalty }: Profile, id: Characteristic): number {
  const score = character.characteristics[id]
  return penalty > 0 && hampered.includes(id) ? Math.max(1, score - penalty) : score
}

export function penaltyTerms({ load }: Profile, lost: number): Modifier[] {
  return nonZero(load === 'light' ? modifier(-lost, 'exhausted', 'SAN-29') : modifier(-lost, 'heavyLoad', 'SAN-22'))
}

/** The characteristic, then what `scoreOf` has taken off it. */
export function scoreTerms(profile: Profile, id: Characteristic): Modifier[] {
  const value = profile.character.characteristics[id]
  return [modifier(value, word(`score.${id}`), 'SAN-01'), ...penaltyTerms(profile, value - scoreOf(profile, id))]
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

/** SAN-25: the armour, then the shield, unless the weapon leaves no hand for it. */
export function wornBy(profile: Profile): Piece<Armour>[] {
  const shield = armInHand(profile).entry.allowsShield ? profile.shield : undefined
  return [profile.armour, shield].filter((piece) => piece !== undefined)
}

/** SAN-17 */
export function armourClassOf(profile: Profile): number {
  return wornBy(profile).reduce((total, { entry }) => total + entry.bonus, scoreOf(profile, 'agility'))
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

export type Derived = Record<Suffix<Key, 'derived'>, number>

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
    breath: TURN * endurance,
    running: endurance,
    sprint: canRun(profile) ? 2 * speed : 0,
    swim: speed,
  }
}
