import { best } from '../../../engine/data.ts'
import type { CommandCall } from '../../../engine/play.ts'
import type { Tactics } from '../../../engine/tactics.ts'
import { strikes } from '../content/techniques.ts'
import { armOf, gripFault, isUsable, mainArm, wearsPlate } from '../gear.ts'
import { isConscious } from '../look.ts'
import type { Play, Redon } from '../shape.ts'
import { temporaryTotal } from '../vitals.ts'
import { windAt } from '../weather.ts'
import { type Actor, actorIn, enemiesOf, hasAttacked } from './actor.ts'
import { attackObstacle, dueThrust, type Opponent, strikeObstacle } from './blow.ts'
import { attacksDue, attacksLeft } from './cadence.ts'
import { asOpponent, sequenceObstacle } from './melee.ts'
import { knownMoves, moveObstacle } from './moves.ts'
import { missileOf } from './shooting.ts'
import { canGetUp } from './struggles.ts'

/** Keeps to his opponent, since the cadence rewards it; otherwise answers an attacker, or takes the least beset. */
function pickTarget(play: Play, actor: Actor): Opponent | undefined {
  const { fighter, fight } = actor
  const besetting = (id: string): number => Object.values(fight.fighters).filter(({ foe }) => foe === id).length
  const open = enemiesOf(play, actor)
    .filter((enemy) => !enemy.character.hidden || actor.character.hidden)
    .map((enemy) => asOpponent(play, enemy))
    .filter((enemy) => attacksLeft(play, actor, enemy.fighter.id) > 0 && !attackObstacle(actor, enemy))
  return best(
    open,
    ({ fighter: { id, foe } }) => (id === fighter.foe ? 100 : 0) + (foe === fighter.id ? 2 : 0) - besetting(id),
  )
}

/** Getting up, or getting a weapon back in hand. */
function recovery(play: Play, actor: Actor): CommandCall | undefined {
  const { character } = actor
  const who = character.id
  if (canGetUp(actor)) return { type: 'getUp', args: { who } }
  if (character.equipped.main !== null || hasAttacked(actor.fighter)) return undefined
  const things = Object.entries(character.belongings)
  if (things.some(([, { dropped }]) => dropped)) return { type: 'pickUp', args: { who } }
  const fits = (main: string): boolean => !gripFault(play, character, { ...character.equipped, main })
  const spare = things.find(
    ([id, thing]) => isUsable(thing) && armOf(play, character, id)?.weapon.trait !== 'net' && fits(id),
  )
  return spare && !character.training.kunTo ? { type: 'equip', args: { who, main: spare[0] } } : undefined
}

function shot(play: Play, { character, fighter }: Actor, target: string): CommandCall | undefined {
  const found = missileOf(play, character, character.equipped.main)
  if (!found || hasAttacked(fighter) || windAt(play.world.wind).ranged === null) return undefined
  if (found.thing.reloading > 0) return { type: 'reload', args: { who: character.id } }
  return {
    type: 'shoot',
    args: { who: character.id, target, distance: Math.min(fighter.distance, found.missile.extreme) },
  }
}

/** The moves that gain more than they cost, best first. */
const worthwhile = ['flurry', 'margin', 'switchHand', 'plain']

function blow(play: Play, actor: Actor, opponent: Opponent, isFancy: boolean): CommandCall {
  const { character, fighter } = actor
  const args = { who: character.id, target: opponent.fighter.id }
  const arm = mainArm(play, character)
  const isBarred = arm.weapon.trait === 'nunchaku' && wearsPlate(play, character)
  const isMainHand = fighter.round.attacks < attacksDue(play, actor, args.target)
  if (isMainHand && character.training.kunTo && (arm.id === null || isBarred)) {
    const sequence =
      isFancy &&
      !hasAttacked(fighter) &&
      character.training.sequences.find((id) => !sequenceObstacle(play, character, id))
    if (sequence) return { type: 'sequence', args: { ...args, sequence } }
    const allowed = strikes.offered(play).filter(([id]) => !strikeObstacle(play, character, id))
    const [strike] = best(allowed, ([, { attack, nextParry, bonus }]) => attack + nextParry / 2 + bonus) ?? []
    if (strike) return { type: 'attack', args: { ...args, strike } }
  }
  if (isMainHand && isBarred) return { type: 'pass', args: { who: character.id } }
  const usable =
    isFancy && !dueThrust(play, actor)
      ? knownMoves(play, character).filter(
          (move) => worthwhile.includes(move.effect) && !moveObstacle(play, actor, move, opponent.fighter),
        )
      : []
  const move = best(usable, ({ effect }) => -worthwhile.indexOf(effect))
  return { type: 'attack', args: move ? { ...args, move: move.id } : args }
}

/** What the fighter whose turn it is would do by himself. */
export function nextAction(play: Play, actor: Actor, tactic = 'skilful'): CommandCall {
  const opponent = pickTarget(play, actor)
  return (
    recovery(play, actor) ??
    (opponent && (shot(play, actor, opponent.fighter.id) ?? blow(play, actor, opponent, tactic === 'skilful'))) ?? {
      type: 'pass',
      args: { who: actor.fighter.id },
    }
  )
}

export const tactics: Tactics<Redon> = {
  names: ['skilful', 'plain'],
  next(play, fight, tacticOf) {
    if (fight.turn === null) return { type: 'beginRound', args: { fight: fight.id } }
    return nextAction(play, actorIn(play, fight, fight.turn), tacticOf(fight.turn))
  },
  round: ({ round }) => round,
  hasLeft: ({ fighters }, who) => fighters[who]?.out != null,
  condition(character) {
    if (!isConscious(character)) return character.dead ? 'dead' : 'down'
    return character.life < character.baseLife || temporaryTotal(character) > 0 ? 'hurt' : 'unhurt'
  },
}
