import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import type { Command } from '../../../engine/game.ts'
import { refuseFor } from '../../../engine/rules/actors.ts'
import { theFight } from '../../../engine/rules/fights.ts'
import { flag, party, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { moveOf } from '../content/techniques.ts'
import { type Actor, actorIn, hasAttacked, isStanding, victimOf } from '../fight/actor.ts'
import { attackObstacle } from '../fight/blows/blow.ts'
import { moveObstacle, spendMove } from '../fight/blows/moves.ts'
import { attack, chain, flee } from '../fight/melee.ts'
import { beginRound, endTurn, pickUp, proceed, proceedAfter } from '../fight/round.ts'
import { getUp, keepJesting, release, throwNet } from '../fight/struggles.ts'
import { nextAction } from '../fight/tactics.ts'
import { nameOf } from '../gear/gear.ts'
import { gripFault } from '../gear/grip.ts'
import { give, lift } from '../health/vitals.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play, Redon } from '../types.ts'
import { refuse, word } from '../words.ts'
import {
  able,
  act,
  actAnywhere,
  action,
  alone,
  avoid,
  circumstances,
  command,
  fighting,
  living,
  onTurn,
} from './command.ts'
import { shootingCommands } from './shooting.ts'

const between = z.strictObject({ who, target: who })

const held = idSchema.nullable().optional()

/** The table checks `target` against the seat, but not a list: a hidden fighter must seem not to be there. */
function bystander(play: Play, { fight, character }: Actor, id: Id): Actor {
  const isThere = own(fight.fighters, id) && (character.role !== 'player' || !play.character(id).hidden)
  return isThere ? actorIn(play, fight, id) : refuse('badTarget')
}

function refuseImmobile({ conditions, name }: Character): void {
  if (conditions.prone || conditions.checked || conditions.held) refuse('cannotMove', { name })
}

function heldNames(play: Play, { equipped, belongings }: Character): Label {
  const things = [equipped.main, equipped.off, equipped.shield, equipped.armour].flatMap(
    (id) => own(belongings, id) ?? [],
  )
  return things.length > 0 ? { list: things.map((thing) => nameOf(play, thing)) } : word('arm.bareHands')
}

export const turnCommands = {
  ...shootingCommands,

  beginRound: command({
    args: z.strictObject({ fight: idSchema.optional() }),
    access: 'gm',
    run: (play, args) => beginRound(play, theFight(play, args.fight)),
  }),

  /** One attack of the cadence. `others` are the further targets of a sweep. */
  attack: command({
    args: between.extend({
      move: idSchema.optional(),
      others: party.optional(),
      strike: idSchema.optional(),
      placed: z.int().min(0).max(30).default(0),
      knockOut: flag,
      unaware: flag,
      avoid,
      modifier: circumstances,
    }),
    access: 'holder',
    reserved: (args) => args.unaware,
    run(play, args) {
      const actor = onTurn(play, args.who)
      const { fight, fighter } = actor
      const around = (args.others ?? []).filter((id) => id !== args.target).map((id) => bystander(play, actor, id))
      const target = actorIn(play, fight, args.target)
      const goesOn = attack(play, actor, target, args, around)
      fighter.aimed = false
      const involved = [actor, target, ...around]
      if (goesOn) proceedAfter(play, fight, involved)
      else endTurn(play, fight, involved)
    },
  }),

  sequence: command({
    args: between.extend({ sequence: idSchema, modifier: circumstances }),
    access: 'holder',
    run(play, { sequence, modifier, ...args }) {
      act(play, args, (actor) => chain(play, actor, actorIn(play, actor.fight, args.target), sequence, modifier))
    },
  }),

  throwNet: command({
    args: between,
    access: 'holder',
    run(play, { who, target }) {
      act(play, { who, target }, (actor) => {
        const victim = actorIn(play, actor.fight, target)
        refuseFor(attackObstacle(actor, victim))
        throwNet(play, actor, victim)
      })
    },
  }),

  getUp: action(getUp),

  pickUp: action((play, { character }) => {
    if (!Object.values(character.belongings).some(({ dropped }) => dropped)) refuse('nothingDropped')
    pickUp(play, character)
    play.report({ type: 'does', who: character.id, how: 'pickUp', rule: 'RED-33' })
  }),

  /** RED-34, RED-39: gets an ally up, or out of a net. */
  help: command({
    args: between,
    access: 'holder',
    run(play, { who, target }) {
      actAnywhere(play, { who, target }, () => {
        const ally = living(play, target)
        if (who === target || !(ally.conditions.prone || ally.conditions.netted))
          refuse('needsNoHelp', { name: ally.name })
        play.report({ type: 'helps', who, target, rule: 'RED-34' })
        lift(play, ally, 'netted')
        lift(play, ally, 'prone')
      })
    },
  }),

  flee: action((play, actor) => {
    refuseImmobile(actor.character)
    flee(play, actor)
  }),

  move: action((play, { character }) => {
    refuseImmobile(character)
    play.report({ type: 'does', who: character.id, how: 'move', rule: 'RED-67' })
  }),

  /** Gives up the turn, or the attacks that are left of it. */
  pass: command({
    args: alone,
    access: 'holder',
    run(play, { who }) {
      const { fight } = onTurn(play, who)
      play.report({ type: 'does', who, how: 'pass', rule: 'RED-24' })
      endTurn(play, fight, [])
    },
  }),

  yield: command({
    args: alone,
    access: 'holder',
    run(play, { who }) {
      const actor = fighting(play, who)
      if (!isStanding(actor)) refuse('cannotAct', { name: actor.character.name })
      actor.fighter.out = 'yielded'
      play.report({ type: 'does', who, how: 'yield', rule: 'RED-24' })
      proceed(play, actor.fight)
    },
  }),

  /** RED-38 */
  letGo: command({
    args: alone,
    access: 'holder',
    run(play, { who }) {
      const actor = fighting(play, who)
      const victim = victimOf(actor) ?? refuse('holdsNobody')
      play.report({ type: 'does', who, how: 'letGo', rule: 'RED-38' })
      release(play, actorIn(play, actor.fight, victim.id))
    },
  }),

  /** RED-66: begun between two rounds, or on his turn before he attacks. With no move, it stops. */
  jest: command({
    args: z.strictObject({ who, move: idSchema.optional() }),
    access: 'holder',
    run(play, { who, move: id }) {
      const actor = fighting(play, able(play, who).id)
      const { fight, fighter } = actor
      if (id === undefined) {
        fighter.jester = fighter.jester ? null : refuse('notJesting')
        play.report({ type: 'jestEnds', who, rule: 'RED-66' })
        return
      }
      const move = moveOf(play, id)
      if (move?.effect !== 'jester') refuse('unknownEntry', { id })
      refuseFor(moveObstacle(play, actor, move))
      if (fighter.jester || (fight.underway && hasAttacked(onTurn(play, who).fighter))) refuse('firstAttackOnly')
      spendMove(actor, move)
      fighter.jester = { move: id, checks: 0 }
      play.report({ type: 'jests', who, what: move.label, rule: 'RED-66' })
      if (fight.underway) keepJesting(play, actor)
    },
  }),

  /** RED-88 */
  avertGaze: command({
    args: z.strictObject({ who, averted: z.boolean().default(true) }),
    access: 'holder',
    run(play, { who, averted }) {
      const character = able(play, who)
      if (averted === (character.conditions.avertingGaze !== undefined)) refuse('nothingChanged')
      play.report({ type: 'does', who, how: averted ? 'avert' : 'face', rule: 'RED-88' })
      if (averted) give(play, character, 'avertingGaze')
      else lift(play, character, 'avertingGaze')
    },
  }),

  /** What is left out stays as it is. Once a fight has begun it takes the turn, and armour cannot change. */
  equip: command({
    args: z.strictObject({ who, main: held, off: held, shield: held, armour: held, both: z.boolean().optional() }),
    access: 'holder',
    run(play, { who, ...changes }) {
      const character = living(play, who)
      const before = character.equipped
      const { main = before.main, off = before.off, shield = before.shield, armour = before.armour } = changes
      const equipped = { main, off, shield, armour, both: changes.both ?? (main === before.main && before.both) }
      const fault = gripFault(play, character, equipped)
      if (fault) refuse(fault.why)
      const change = (): void => {
        character.equipped = equipped
        play.report({ type: 'equips', who, what: heldNames(play, character), rule: 'RED-26' })
      }
      const fight = play.fightOf(who)
      if (!fight || (fight.round === 1 && !fight.underway)) change()
      else if (armour === before.armour) act(play, { who }, change)
      else refuse('tooLongForAFight')
    },
  }),
}

export const fightCommands = {
  ...turnCommands,

  /** Plays the next action for whoever's turn it is; with `all`, goes on while it is the turn of one of the GM's. */
  autoplay: command({
    args: z.strictObject({ fight: idSchema.optional(), all: flag }),
    access: 'gm',
    run(play, args) {
      const fight = theFight(play, args.fight)
      const call = nextAction(play, actorIn(play, fight, fight.turn ?? refuse('roundNotBegun')))
      const next: Command<Redon> = turnCommands[call.type]
      next.run(play, next.args.parse(call.args))
      const goesOn =
        args.all && play.has('fight', fight.id) && fight.turn !== null && play.character(fight.turn).role !== 'player'
      if (goesOn) play.follow({ type: 'autoplay', args: { fight: fight.id, all: true } })
    },
  }),
}
