import { own } from '../../../engine/data.ts'
import type { Modifier } from '../../../engine/play.ts'
import { add } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import { type Attempt, circumstances, modifier } from '../checks/checks.ts'
import { type Helped, maxPoints } from '../checks/resources.ts'
import { weapons } from '../content/arms.ts'
import { type Hands, handsOf, isShield } from '../gear/hands.ts'
import { type Rated, rated } from '../sheet/aptitudes.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type Shares, shareOut } from './splits.ts'
import { type Fight, type Fighter, opponentIn, opponentsOf, type Pair } from './state.ts'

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
  const dice = isUp ? shareOut(arms.rank, fighter.split, opponents, true) : []
  const guards = isUp && arms.guard !== null ? shareOut(arms.guardRank, fighter.guard, opponents, false) : []
  return { character, fighter, arms, opponents, dice, guards }
}

/** The rank of the die that this opponent is given, if any. */
export function dieAgainst({ dice, opponents }: Stance, opponent: Id): number | undefined {
  return opponents.includes(opponent) ? dice[opponents.indexOf(opponent)] : undefined
}

export function faces(stance: Stance, opponent: Id): boolean {
  return dieAgainst(stance, opponent) !== undefined
}

/** LYO-26, LYO-34 */
export function canHarm({ fighter, arms }: Stance): boolean {
  return !fighter.defensive && arms.rank > 0
}

/** The roll against this opponent that declared points go to: the feint, the disarming, or the exchange. */
export function rollAgainst(context: Context, stance: Stance, opponent: Id): Helped {
  const { character, fighter, arms } = stance
  const trick = own(fighter.tricks, opponent)
  const { aptitude, rank } = trick
    ? rated(context, character, trick === 'feint' ? 'feint' : 'dexterity')
    : { aptitude: arms.aptitude, rank: dieAgainst(stance, opponent) ?? 0 }
  return { aptitude, rank, resource: fighter.resource }
}

/** LYO-21 to LYO-25 */
function combatModifiers(context: Context, stance: Stance, pair: Pair, theirWeapon: Id | null): Modifier[] {
  const { fighter, arms, guards, opponents } = stance
  const opponent = opponentIn(pair, fighter.id)
  const modifiers: Modifier[] = []
  if (arms.byStrength && (arms.weapon !== null || theirWeapon !== null)) {
    add(modifiers, modifier(-3, arms.weapon === null ? 'unarmed' : 'unskilled', 'LYO-21'))
  }
  const guardRank = guards.length > 0 ? guards[opponents.indexOf(opponent)] : undefined
  if (guardRank !== undefined && (context.settings.offHandBonus === 'always' || pair.holder === opponent)) {
    const bonus = guardBonus(context, arms.guard, guardRank)
    if (isShield(context, arms.guard)) add(modifiers, modifier(bonus, 'shield', 'LYO-22'))
    else add(modifiers, modifier(bonus, 'secondWeapon', 'LYO-23'))
  }
  if (fighter.modifier !== 0) modifiers.push(...circumstances(fighter.modifier))
  return modifiers
}

/** The combat roll against one opponent, who holds `theirWeapon`. Nothing if they are given no die. */
export function combatAttempt(
  context: Context,
  stance: Stance,
  pair: Pair,
  theirWeapon: Id | null,
): Attempt | undefined {
  const { character, fighter, arms } = stance
  const opponent = opponentIn(pair, fighter.id)
  const rank = dieAgainst(stance, opponent)
  if (rank === undefined) return undefined
  const attempt: Attempt = {
    aptitude: arms.aptitude,
    rank,
    resource: fighter.resource,
    for: `exchange:${opponent}`,
    kind: 'melee',
    rule: 'LYO-20',
    modifiers: combatModifiers(context, stance, pair, theirWeapon),
    points: character.pool > 0 ? (own(fighter.points, opponent) ?? 0) : 0,
    isSplit: rank < arms.rank,
  }
  if (attempt.points > 0) attempt.points = Math.min(attempt.points, maxPoints(context, character, attempt))
  return attempt
}
