import { refuseFor } from '../../../../engine/rules/actors.ts'
import { nonZero } from '../../../../engine/rules/modifiers.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { modifier, type Score, total } from '../../checks/modifiers.ts'
import type { Weapon } from '../../content/arms.ts'
import { type KnownMove, moveOf, strikes } from '../../content/techniques.ts'
import { type Arm, armOf, mainArm, type Piece, unarmed, wearsPlate } from '../../gear/gear.ts'
import type { Look } from '../../sheet/look.ts'
import { hindersOf, lookOf, stateSeen } from '../../sheet/look.ts'
import { combatScore } from '../../sheet/scores.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Context } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { type Actor, hasAttacked, victimOf } from '../actor.ts'
import { isMainHandNext } from '../cadence.ts'
import type { Fighter } from '../state.ts'
import { fencingObstacle, isOffensive, moveObstacle } from './moves.ts'

/** The other party, as far as the attacker can tell. */
export interface Opponent {
  fighter: Fighter
  look: Pick<Look, 'health' | 'conditions' | 'hinders'>
  /** Only the techniques that aim at his gear ask for it, so that a plain blow does not depend on it. */
  gear(): Pick<Look, 'blade' | Piece>
}

/** How someone means to attack. Left empty, it is the next plain blow of the cadence. */
export interface Manner {
  move?: string | undefined
  strike?: string | undefined
  /** RED-49 */
  placed?: number
  knockOut?: boolean
  unaware?: boolean
  /** RED-55 */
  avoid?: Piece[]
  /** RED-52 */
  otherHand?: boolean
  modifier?: number
}

export interface Blow {
  manner: Manner
  arm: Arm
  /** `sequence` and `free` are outside the cadence. */
  hand: 'main' | 'off' | 'sequence' | 'free'
  /** The move that shapes this blow, which for a volley or a flurry is each blow of the round. */
  move?: KnownMove | undefined
}

/** RED-34, RED-38, RED-66, RED-85: why he cannot attack that opponent at all. */
export function obstacleSeen(actor: Actor, foe: Fighter, look: Pick<Look, 'health' | 'conditions'>): Label | undefined {
  const { character, fighter } = actor
  if (foe.id === fighter.id || foe.out === 'fled' || look.health === 'dead') return word('refusal.badTarget')
  if (character.conditions.prone) return word('refusal.onTheGround')
  if (victimOf(actor)) return word('refusal.holding')
  if (look.conditions.includes('invisible') && !fighter.located.includes(foe.id)) return word('refusal.notLocated')
  return foe.jester && foe.round.attackers.includes(fighter.id) ? word('refusal.jesterDances') : undefined
}

export function attackObstacle(actor: Actor, enemy: Actor): Label | undefined {
  return obstacleSeen(actor, enemy.fighter, stateSeen(enemy.character))
}

/** RED-48, RED-50 */
export function strikeObstacle(context: Context, character: Character, id: string): Label | undefined {
  const strike = strikes.get(context, id)
  if (!strike) return word('refusal.unknownEntry', { id })
  if (!character.training.kunTo) return word('refusal.needsKunTo', { name: character.name })
  return strike.usesLegs && wearsPlate(context, character)
    ? word('refusal.plateForbids', { what: strikes.label(context, id) })
    : undefined
}

/** RED-50 */
export function isBarred(context: Context, character: Character, trait: Weapon['trait'] | undefined): boolean {
  return trait === 'nunchaku' && wearsPlate(context, character)
}

export function strikeScore(context: Context, character: Character, id: string): Score {
  const handling = modifier(strikes.get(context, id)?.attack ?? 0, strikes.label(context, id), 'RED-48')
  return combatScore(character, 'attack', nonZero(handling))
}

/** RED-49 */
export function maxPlaced(context: Context, character: Character, strike: string): number {
  return Math.max(0, Math.floor(total(strikeScore(context, character, strike)) / 2))
}

function chosenMove(context: Context, actor: Actor, opponent: Opponent, id: string): KnownMove {
  const move = moveOf(context, id) ?? refuse('unknownEntry', { id })
  refuseFor(moveObstacle(context, actor, move, opponent.fighter))
  if (!isOffensive(move)) refuse('notAnAttack', { move: move.label })
  return move.effect === 'breakBlade' && !opponent.gear().blade ? refuse('noBladeToBreak') : move
}

function refuseManner(context: Context, { character, fighter }: Actor, manner: Manner): void {
  const { move, strike, placed = 0, knockOut, avoid = [] } = manner
  if (!strike && !knockOut && placed === 0 && avoid.length === 0) return
  if ([move, strike, knockOut, avoid.length].filter(Boolean).length > 1) refuse('oneTechnique')
  if (strike) refuseFor(strikeObstacle(context, character, strike))
  const most = strike ? maxPlaced(context, character, strike) : 0
  if (placed > most) refuse('placedTooHigh', { most })
  if (avoid.length === 0) return
  if (!character.training.sumorian) refuse('needsSumorian', { name: character.name })
  refuseFor(fencingObstacle(context, character))
  if (hasAttacked(fighter)) refuse('firstAttackOnly')
}

/** RED-58: the move that he has been preparing, if this is its round. */
export function dueThrust(context: Context, { fight, fighter }: Actor): KnownMove | undefined {
  return fighter.windUp?.strikesIn === fight.round ? moveOf(context, fighter.windUp.move) : undefined
}

/** Works out a fighter's next blow, or refuses it with the reason. It changes nothing. */
export function planBlow(context: Context, actor: Actor, opponent: Opponent, manner: Manner): Blow {
  const { character, fighter } = actor
  refuseFor(obstacleSeen(actor, opponent.fighter, opponent.look))
  const thrust = dueThrust(context, actor)
  if (thrust && !fencingObstacle(context, character))
    return { manner: { modifier: manner.modifier }, arm: mainArm(context, character), hand: 'main', move: thrust }
  refuseManner(context, actor, manner)
  const ongoing = moveOf(context, fighter.round.move)
  const lasts = ongoing?.effect === 'volley' || ongoing?.effect === 'flurry'
  const move = manner.move ? chosenMove(context, actor, opponent, manner.move) : lasts ? ongoing : undefined
  if (!isMainHandNext(context, actor, opponent.fighter.id)) {
    const off = fighter.round.offHand ? undefined : armOf(context, character, character.equipped.off)
    if (!off || manner.strike) refuse('noAttackLeft')
    return { manner, arm: off, hand: 'off', move }
  }
  const tool = manner.knockOut ? armOf(context, character, character.equipped.main) : undefined
  const arm = manner.strike ? unarmed : (tool ?? mainArm(context, character))
  if (isBarred(context, character, arm.weapon.trait)) refuse('plateForbids', { what: arm.label })
  return { manner, arm, hand: 'main', move }
}

export function asOpponent(context: Context, { fighter, character }: Actor): Opponent {
  const { health, conditions } = stateSeen(character)
  const look = { health, conditions, hinders: hindersOf(context, character) }
  return { fighter, look, gear: () => lookOf(character, context) }
}
