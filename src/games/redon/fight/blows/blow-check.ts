import type { Modifier } from '../../../../engine/play.ts'
import { add } from '../../../../engine/rules/modifiers.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { halve, modifier, nothing } from '../../checks/modifiers.ts'
import { figures, rowOf } from '../../content/tables.ts'
import { moveOf } from '../../content/techniques.ts'
import type { Piece } from '../../gear/gear.ts'
import type { RuleId } from '../../reference/origins.ts'
import type { Look } from '../../sheet/look.ts'
import { armedScore } from '../../sheet/scores.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Context } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import type { Actor } from '../actor.ts'
import { cadenceMalus, twoWeaponMalus, usualAttacks } from '../cadence.ts'
import { type Blow, type Opponent, strikeScore } from './blow.ts'
import type { Stakes } from './damage.ts'
import { moveModifier } from './moves.ts'

/** RED-47, RED-55 */
export function avoidance(gear: Pick<Look, Piece> | undefined, avoid: readonly Piece[], rule: RuleId): Modifier[] {
  return avoid.map((piece) => {
    const { label, protection } = gear?.[piece] ?? refuse('nothingToAvoid', { piece })
    return modifier(-protection, word('modifier.avoiding', { what: label }), rule)
  })
}

/** RED-35, RED-57, RED-62: a flurry's malus replaces the cadence's, and an attack that a move adds has none. */
function rankMalus(context: Context, actor: Actor, { fighter: foe }: Opponent, { hand, move }: Blow): Modifier {
  const rank = actor.fighter.round.attacks
  const counts = rank > 0 && hand === 'main' && move?.effect !== 'flurry' && rank < usualAttacks(context, actor, foe.id)
  return counts ? cadenceMalus(context, actor.character, rank) : nothing
}

/** RED-40 */
function hindrance({ fighter }: Actor, { fighter: foe, look: { hinders } }: Opponent): Modifier {
  if (hinders.length === 0) return nothing
  const { attackers } = foe.round
  const place = attackers.indexOf(fighter.id)
  const rank = place < 0 ? attackers.length : place
  return modifier(hinders[Math.min(rank, hinders.length - 1)] ?? 0, 'polearm', 'RED-40')
}

/** RED-85 */
export function unseenMalus(context: Context, isInvisible: boolean): Modifier {
  return modifier(isInvisible ? rowOf(figures, context).unseenFoe : 0, 'unseenFoe', 'RED-85')
}

/** The attack check, with every malus that applies to it. */
export function blowCheck(context: Context, actor: Actor, opponent: Opponent, blow: Blow): Check {
  const { character, fighter } = actor
  const { manner, arm, hand, move } = blow
  const { strike, knockOut, avoid } = manner
  const { look } = opponent
  let score = strike ? strikeScore(context, character, strike) : armedScore(character, 'attack', arm)
  if (move?.effect === 'sweep') score = halve(score, 'half', 'RED-61')
  if (knockOut && !manner.unaware && !look.conditions.includes('surprised')) score = halve(score, 'wary', 'RED-42')
  const { modifiers } = score
  const jester = moveOf(context, fighter.jester?.move)
  add(modifiers, rankMalus(context, actor, opponent, blow))
  if (!strike) add(modifiers, twoWeaponMalus(character, hand === 'off' ? 'off' : 'main'))
  if (move) add(modifiers, moveModifier(move, move.attack))
  if (jester) add(modifiers, moveModifier(jester, jester.attack))
  if (manner.placed) add(modifiers, modifier(-manner.placed, 'placed', 'RED-49'))
  if (manner.otherHand && character.ambidexterity === 'no') add(modifiers, modifier(-3, 'otherHand', 'RED-52'))
  if (knockOut) add(modifiers, modifier(arm.weapon.knockOut, 'stunningTool', 'RED-42'))
  if (avoid?.length) add(modifiers, ...avoidance(opponent.gear(), avoid, 'RED-55'))
  add(modifiers, hindrance(actor, opponent))
  add(modifiers, unseenMalus(context, look.conditions.includes('invisible')))
  add(modifiers, modifier(manner.modifier ?? 0, 'circumstances', 'RED-01'))
  return checkOf(context, character, score, { for: 'attack', rule: 'RED-24' })
}

/** RED-59: a scarring touch is never a master stroke. */
export function stakesOf(character: Character, blow: Blow): Stakes {
  return { masterStroke: blow.move?.effect !== 'scar', fumble: true, snare: isSnarer(character, blow) }
}

/** RED-38 */
export function isSnarer({ training }: Character, { arm, manner }: Blow): boolean {
  return !manner.knockOut && arm.weapon.trait === 'hold' && training.specialities.includes(arm.type ?? '')
}
