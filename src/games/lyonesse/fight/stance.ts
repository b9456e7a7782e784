import { own } from '../../../engine/data.ts'
import type { Modifier } from '../../../engine/play.ts'
import { add } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import { type Attempt, modifier } from '../checks/checks.ts'
import { cappedPoints, type Helped } from '../checks/resources.ts'
import { weapons } from '../content/arms.ts'
import { type Hands, handsOf, isShield } from '../gear/hands.ts'
import { type Rated, rated } from '../sheet/aptitudes.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { refuse } from '../words.ts'
import { type Shares, shareOut } from './splits.ts'
import { type Fight, type Fighter, type Manoeuvre, manoeuvres, opponentIn, opponentsOf, type Pair } from './state.ts'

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
  const fighter = fight.fighters[character.id] ?? refuse('notFighting', { name: character.name })
  const arms = armsOf(context, character, fighter.withShield)
  const opponents = opponentsOf(fight, character.id)
  const isUp = character.status === 'active'
  const dice = isUp ? shareOut(arms.rank, fighter.split, opponents, true) : []
  const guards = isUp && arms.guard !== null ? shareOut(arms.guardRank, fighter.guard, opponents, false) : []
  return { character, fighter, arms, opponents, dice, guards }
}

/** The rank of the die that this opponent is given, if any. */
export function dieAgainst({ dice, opponents }: Stance, opponent: Id): number | undefined {
  return dice[opponents.indexOf(opponent)]
}

/** The opponent's name, where it tells one roll from another. */
export function nameAmongSeveral({ opponents }: Stance, other: Stance): string | undefined {
  return opponents.length > 1 ? other.character.name : undefined
}

export function faces(stance: Stance, opponent: Id): boolean {
  return dieAgainst(stance, opponent) !== undefined
}

/** LYO-26, LYO-34 */
export function canHarm({ fighter, arms }: Stance): boolean {
  return !fighter.defensive && arms.rank > 0
}

export function manoeuvreRoll(context: Context, { character, fighter }: Stance, kind: Manoeuvre): Helped {
  return { ...rated(context, character, manoeuvres[kind].aptitude), resource: fighter.resource }
}

/** The roll against this opponent that declared points go to: the feint, the disarming, or the exchange. */
export function rollAgainst(context: Context, stance: Stance, opponent: Id): Helped {
  const trick = own(stance.fighter.tricks, opponent)
  if (trick) return manoeuvreRoll(context, stance, trick)
  return { aptitude: stance.arms.aptitude, rank: dieAgainst(stance, opponent) ?? 0, resource: stance.fighter.resource }
}

export function pointsAgainst(context: Context, stance: Stance, opponent: Id): number {
  const declared = own(stance.fighter.points, opponent)
  return cappedPoints(context, stance.character, rollAgainst(context, stance, opponent), declared)
}

/** LYO-21 to LYO-25 */
function combatModifiers(context: Context, stance: Stance, pair: Pair, theirWeapon: Id | null): Modifier[] {
  const { fighter, arms, guards, opponents } = stance
  const opponent = opponentIn(pair, fighter.id)
  const modifiers: Modifier[] = []
  if (arms.byStrength && (arms.weapon !== null || theirWeapon !== null)) {
    add(modifiers, modifier(-3, arms.weapon === null ? 'unarmed' : 'unskilled', 'LYO-21'))
  }
  const guardRank = guards[opponents.indexOf(opponent)]
  if (guardRank !== undefined && (context.settings.offHandBonus === 'always' || pair.holder === opponent)) {
    const bonus = guardBonus(context, arms.guard, guardRank)
    if (isShield(context, arms.guard)) add(modifiers, modifier(bonus, 'shield', 'LYO-22'))
    else add(modifiers, modifier(bonus, 'secondWeapon', 'LYO-23'))
  }
  add(modifiers, modifier(fighter.modifier, 'circumstances', 'LYO-05'))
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
  const { aptitude } = arms
  const { resource } = fighter
  return {
    aptitude,
    rank,
    resource,
    for: `exchange:${opponent}`,
    kind: 'melee',
    rule: 'LYO-20',
    modifiers: combatModifiers(context, stance, pair, theirWeapon),
    points: cappedPoints(context, character, { aptitude, rank, resource }, own(fighter.points, opponent)),
    isSplit: rank < arms.rank,
  }
}
