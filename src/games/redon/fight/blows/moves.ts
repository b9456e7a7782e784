import { own } from '../../../../engine/data.ts'
import type { Modifier } from '../../../../engine/play.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { modifier, nothing } from '../../checks/modifiers.ts'
import { type KnownMove, type Move, moveOf, moveRules } from '../../content/techniques.ts'
import { heldTrait, isFencer, wearsPlate } from '../../gear/gear.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Context } from '../../types.ts'
import { word } from '../../words.ts'
import { type Actor, hasAttacked } from '../actor.ts'
import type { Fighter } from '../state.ts'

export function knownMoves(context: Context, character: Character): KnownMove[] {
  return character.training.moves.map((id) => moveOf(context, id)).filter((move) => move !== undefined)
}

export function isOffensive({ effect }: Move): boolean {
  return effect !== 'twoFoes' && effect !== 'jester'
}

export function moveModifier(move: KnownMove | undefined, value = 0): Modifier {
  return move ? modifier(value, move.label, moveRules[move.effect]) : nothing
}

/** RED-53, RED-54: why no fencing at all is possible. */
export function fencingObstacle(context: Context, character: Character): Label | undefined {
  if (heldTrait(context, character) !== 'fencing') return word('refusal.needsRapier')
  return wearsPlate(context, character) ? word('refusal.plateForbidsMoves') : undefined
}

/** RED-54: the rounds still to wait; infinite once a move is spent for the fight. */
export function cooldownOf({ fight, fighter }: Actor, move: KnownMove): number {
  const used = own(fighter.usedIn, move.id)
  if (used === undefined || move.frequency === 'atWill') return 0
  return move.frequency === 'fight' ? Number.POSITIVE_INFINITY : Math.max(0, used + move.everyRounds - fight.round)
}

/** RED-54: why a move cannot be used now. */
export function moveObstacle(context: Context, actor: Actor, move: KnownMove, opponent?: Fighter): Label | undefined {
  const { character, fighter } = actor
  const params = { name: character.name, move: move.label }
  if (!isFencer(context, character) || !character.training.moves.includes(move.id))
    return word('refusal.unknownMove', params)
  const obstacle = fencingObstacle(context, character)
  if (obstacle) return obstacle
  const rounds = cooldownOf(actor, move)
  if (rounds > 0)
    return Number.isFinite(rounds)
      ? word('refusal.moveCooling', { ...params, rounds })
      : word('refusal.moveSpent', params)
  if (move.untilUnderstood && opponent?.understood.includes(move.id)) return word('refusal.moveUnderstood', params)
  return isOffensive(move) && hasAttacked(fighter) ? word('refusal.firstAttackOnly') : undefined
}

/** The first of his moves with that effect that he may use now. */
export function usableMove(context: Context, actor: Actor, effect: Move['effect']): KnownMove | undefined {
  const known = knownMoves(context, actor.character)
  return known.find((move) => move.effect === effect && !moveObstacle(context, actor, move))
}

/** Starts its cooldown, and leaves the guard as open as the move does. */
export function spendMove({ fight, fighter }: Actor, move: KnownMove): void {
  const { round } = fight
  fighter.usedIn[move.id] = round
  if (!isOffensive(move)) return
  fighter.round.move = move.id
  const to = move.effect === 'windUp' ? round + 1 : round
  if (move.ownParry) fighter.openings.push({ move: move.id, value: move.ownParry, from: round, to })
  if (move.nextParry) fighter.openings.push({ move: move.id, value: move.nextParry, from: to + 1, to: to + 1 })
  if (move.effect === 'windUp') fighter.windUp = { move: move.id, strikesIn: round + 2 }
  if (move.effect === 'switchHand') fighter.wrongHandIn = round + 1
}
