import { own } from '../../../engine/data.ts'
import type { Modifier } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { type Rated, rated } from '../aptitudes.ts'
import { type Attempt, circumstances, modifier } from '../checks.ts'
import { weapons } from '../content/arms.ts'
import { type Hands, handsOf, isShield } from '../hands.ts'
import { type Helped, mostPoints } from '../resources.ts'
import type { Context } from '../shape.ts'
import type { Character } from '../sheet.ts'
import { type Shares, shareOut } from './splits.ts'
import { type Fight, type Fighter, opponentsOf, type Pair } from './state.ts'

// By rank: LYO-22, then LYO-23.
export const shieldBonuses = [0, 0, 0, 1, 1, 2, 2, 3, 3]
export const secondWeaponBonuses = [0, 0, 0, 0, 1, 1, 2, 2, 3]

export function guardBonus(context: Context, guard: Id | null, rank: number): number {
  return (isShield(context, guard) ? shieldBonuses : secondWeaponBonuses)[rank] ?? 0
}

/** LYO-18 */
function skillWith(context: Context, character: Character, weapon: Id): Rated {
  return rated(context, character, weapons.get(context, weapon)?.speciality ?? 'combat')
}

export interface Arms extends Hands, Rated {
  /** LYO-21: unarmed, or unskilled. */
  byStrength: boolean
  guardRank: number
}

export function armsOf(context: Context, character: Character, withShield = false): Arms {
  const { weapon, hand, guard } = handsOf(context, character, withShield)
  const skill = weapon === null ? undefined : skillWith(context, character, weapon)
  const byStrength = !skill?.rank
  const { aptitude, rank } = skill?.rank ? skill : rated(context, character, 'strength')
  const guardRank = guard === null ? 0 : skillWith(context, character, guard).rank
  return { weapon, hand, guard, aptitude, rank, byStrength, guardRank }
}

/** How someone fights this round: what was declared, made to fit the dice and the opponents that they have now. */
export interface Stance {
  character: Character
  fighter: Fighter
  arms: Arms
  opponents: Id[]
  dice: Shares
  guards: Shares
}

export function stanceOf(context: Context, fight: Fight, character: Character): Stance {
  const fighter = fight.fighters[character.id] as Fighter
  const arms = armsOf(context, character, fighter.withShield)
  const opponents = opponentsOf(fight, character.id)
  const isUp = character.status === 'active'
  const dice = isUp ? shareOut(arms.rank, fighter.split, opponents, true) : {}
  const guards = isUp && arms.guard !== null ? shareOut(arms.guardRank, fighter.guard, opponents, false) : {}
  return { character, fighter, arms, opponents, dice, guards }
}

export function faces({ dice }: Stance, opponent: Id): boolean {
  return Object.hasOwn(dice, opponent)
}

/** LYO-26, LYO-34 */
export function canHarm({ fighter, arms }: Stance): boolean {
  return !fighter.defensive && arms.rank > 0
}

/** The roll against this opponent that declared points go to: the feint, the disarming, or the exchange. */
export function rollAgainst(context: Context, stance: Stance, opponent: Id): Helped {
  const { character, fighter, arms, dice } = stance
  const trick = own(fighter.tricks, opponent)
  const roll = trick
    ? rated(context, character, trick === 'feint' ? 'feint' : 'dexterity')
    : { aptitude: arms.aptitude, rank: own(dice, opponent) ?? 0 }
  return { ...roll, resource: fighter.resource }
}

function guardModifiers(context: Context, { arms, guards }: Stance, opponent: Id, pair: Pair): Modifier[] {
  const rank = own(guards, opponent)
  if (rank === undefined || (context.settings.offHandBonus === 'pressed' && pair.holder !== opponent)) return []
  const bonus = guardBonus(context, arms.guard, rank)
  return isShield(context, arms.guard) ? modifier(bonus, 'shield', 'LYO-22') : modifier(bonus, 'secondWeapon', 'LYO-23')
}

/** LYO-21 to LYO-25: the combat roll against one opponent, who holds `theirWeapon`. */
export function combatAttempt(context: Context, stance: Stance, pair: Pair, theirWeapon: Id | null): Attempt {
  const { character, fighter, arms, dice } = stance
  const opponent = pair.between[pair.between[0] === character.id ? 1 : 0]
  const isOutmatched = arms.byStrength && (arms.weapon !== null || theirWeapon !== null)
  const rank = own(dice, opponent) ?? 0
  const roll = { aptitude: arms.aptitude, rank, resource: fighter.resource }
  const wanted = own(fighter.points, opponent) ?? 0
  return {
    aptitude: roll.aptitude,
    rank,
    resource: roll.resource,
    for: `exchange:${opponent}`,
    kind: 'melee',
    rule: 'LYO-20',
    modifiers: [
      ...modifier(isOutmatched ? -3 : 0, arms.weapon === null ? 'unarmed' : 'unskilled', 'LYO-21'),
      ...guardModifiers(context, stance, opponent, pair),
      ...circumstances(fighter.modifier),
    ],
    points: wanted === 0 ? 0 : Math.min(wanted, mostPoints(context, character, roll)),
    isSplit: rank < arms.rank,
  }
}
