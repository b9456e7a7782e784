import { best } from '../../../engine/data.ts'
import type { ArgsOf, CallOf } from '../../../engine/game.ts'
import type { Tactics } from '../../../engine/rules/tactics.ts'
import type { Id } from '../../../engine/state.ts'
import type { turnCommands } from '../commands/fight.ts'
import { strikes } from '../content/techniques.ts'
import { armOf, heldTrait, isUsable, mainArm } from '../gear/gear.ts'
import { gripFault } from '../gear/grip.ts'
import { isConscious } from '../sheet/look.ts'
import { temporaryTotal } from '../sheet/sheet.ts'
import { windAt } from '../time/weather.ts'
import type { Play, Redon } from '../types.ts'
import { type Actor, actorIn, enemiesOf, foeOf, hasAttacked } from './actor.ts'
import { dueThrust, isBarred, strikeObstacle } from './blows/blow.ts'
import { knownMoves, moveObstacle } from './blows/moves.ts'
import { isMainHandNext } from './cadence.ts'
import { mayStrike, sequenceObstacle } from './melee.ts'
import { missileOf } from './shooting.ts'
import type { Fighter } from './state.ts'
import { canGetUp } from './struggles.ts'

type Call = CallOf<ArgsOf<typeof turnCommands>>

function isOpen(play: Play, actor: Actor, enemy: Actor): boolean {
  return (!enemy.character.hidden || actor.character.hidden) && mayStrike(play, actor, enemy)
}

/** Keeps to his opponent, since the cadence rewards it; otherwise answers an attacker, or takes whoever has the fewest attackers. */
function pickTarget(play: Play, actor: Actor): Actor | undefined {
  const foe = foeOf(play, actor)
  if (foe && isOpen(play, actor, foe)) return foe
  const open = enemiesOf(play, actor).filter((enemy) => isOpen(play, actor, enemy))
  if (open.length < 2) return open[0]
  const attackers = new Map<Id, number>()
  for (const { foe } of Object.values(actor.fight.fighters)) if (foe) attackers.set(foe, (attackers.get(foe) ?? 0) + 1)
  return best(open, ({ fighter: { id, foe } }) => (foe === actor.fighter.id ? 2 : 0) - (attackers.get(id) ?? 0))
}

/** Getting up, or getting a weapon back in hand. */
function recovery(play: Play, actor: Actor): Call | undefined {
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

function shot(play: Play, { character, fighter }: Actor, target: string): Call | undefined {
  const found = missileOf(play, character, character.equipped.main)
  if (!found || hasAttacked(fighter) || windAt(play.world.wind).ranged === null) return undefined
  if (found.thing.reloading > 0) return { type: 'reload', args: { who: character.id } }
  const distance = Math.min(fighter.distance, found.missile.extreme)
  return { type: 'shoot', args: { who: character.id, target, distance } }
}

/** The moves that gain more than they cost, best first. */
const worthwhile = ['flurry', 'margin', 'switchHand', 'plain']

/** RED-48, RED-52 */
function kunTo(play: Play, { character, fighter }: Actor, target: Id, isSkilful: boolean): Call | undefined {
  const who = character.id
  const sequence =
    isSkilful &&
    !hasAttacked(fighter) &&
    character.training.sequences.find((id) => !sequenceObstacle(play, character, id))
  if (sequence) return { type: 'sequence', args: { who, target, sequence } }
  const allowed = strikes.offered(play).filter(([id]) => !strikeObstacle(play, character, id))
  const [strike] = best(allowed, ([, { attack, nextParry, bonus }]) => attack + nextParry / 2 + bonus) ?? []
  return strike ? { type: 'attack', args: { who, target, strike } } : undefined
}

function bestMove(play: Play, actor: Actor, opponent: Fighter): string | undefined {
  if (dueThrust(play, actor)) return undefined
  const usable = knownMoves(play, actor.character).filter(
    (move) => worthwhile.includes(move.effect) && !moveObstacle(play, actor, move, opponent),
  )
  return best(usable, ({ effect }) => -worthwhile.indexOf(effect))?.id
}

function blow(play: Play, actor: Actor, opponent: Fighter, isSkilful: boolean): Call {
  const { character } = actor
  const [who, target] = [character.id, opponent.id]
  if (isMainHandNext(play, actor, target)) {
    const isUseless = isBarred(play, character, heldTrait(play, character))
    const isBareHanded = character.training.kunTo && (isUseless || mainArm(play, character).id === null)
    const call = isBareHanded && kunTo(play, actor, target, isSkilful)
    if (call || isUseless) return call || { type: 'pass', args: { who } }
  }
  const move = isSkilful ? bestMove(play, actor, opponent) : undefined
  return { type: 'attack', args: move ? { who, target, move } : { who, target } }
}

/** What the fighter whose turn it is would do by himself. */
export function nextAction(play: Play, actor: Actor, tactic = 'skilful'): Call {
  const recovering = recovery(play, actor)
  const opponent = pickTarget(play, actor)?.fighter
  if (recovering || !opponent) return recovering ?? { type: 'pass', args: { who: actor.fighter.id } }
  return shot(play, actor, opponent.id) ?? blow(play, actor, opponent, tactic === 'skilful')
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
