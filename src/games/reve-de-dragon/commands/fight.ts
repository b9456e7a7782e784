import * as z from 'zod'
import { keysOf, own } from '../../../engine/data.ts'
import { requireFight, theFight } from '../../../engine/rules/fights.ts'
import { flag, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { type Arm, armName, armsOf, declaredArm, draw, fists, usualArm } from '../fight/arms.ts'
import { movementModifiers } from '../fight/blows/aim.ts'
import { type Attack, strike } from '../fight/blows/attack.ts'
import { suggestedDifficulty } from '../fight/blows/difficulty.ts'
import {
  canReach,
  duelOpponent,
  grapplingIntention,
  mayFeint,
  standing,
  stands,
  suggestTarget,
  suggestVictim,
} from '../fight/intentions.ts'
import { afterBlow, beginRound, endTurn, proceed, turnOf } from '../fight/round.ts'
import {
  type Combatant,
  changedIntention,
  type Fight,
  type Fighter,
  grips,
  type Intention,
  type IntentionKind,
  intentionKinds,
  plainIntention,
} from '../fight/state.ts'
import { mayBePossessed } from '../fight/struggles/possession.ts'
import {
  hasHost,
  holdOf,
  knowsGrappling,
  otherIn,
  possessionOf,
  possessionSkill,
  restraintOn,
} from '../fight/struggles/struggles.ts'
import { nameOf } from '../gear/belongings.ts'
import type { Character } from '../sheet/sheet.ts'
import { ROUND } from '../time/calendar.ts'
import { settleHands } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { able, adjustment, asPerson, command, living, takeTime } from './command.ts'

function opponent(play: Play, fight: Fight, fighter: Fighter, id: string | null): Combatant {
  if (id === fighter.id) refuse('sameCharacter')
  const target = own(fight.fighters, id) ?? refuse('noTarget')
  const character = play.character(target.id)
  return character.dead ? refuse('isDead', { name: character.name }) : { character, fighter: target }
}

const declaration = z.strictObject({
  who,
  intention: z.enum(intentionKinds),
  weapon: idSchema.optional(),
  grip: z.enum(grips).optional(),
  target: who.optional(),
  charge: flag,
})

function fightingIntention(play: Play, fight: Fight, fighter: Fighter, args: z.output<typeof declaration>): Intention {
  const character = play.character(fighter.id)
  const kept = usualArm(character, fighter.intention)
  const ways = armsOf(character).filter(
    ({ weapon, grip }) => weapon === (args.weapon ?? kept?.weapon) && grip === (args.grip ?? grip),
  )
  const arm =
    ways.find(({ grip }) => !args.weapon && grip === kept?.grip) ??
    ways[0] ??
    refuse('noSuchWeapon', { name: character.name })
  const named = args.target ?? suggestTarget(play, fight, fighter, arm)
  const { character: victim, fighter: target } = opponent(play, fight, fighter, named)
  if (args.charge && (fight.round > 1 || arm.mode !== 'melee')) refuse('noChargeNow')
  if (!canReach(fighter, arm, target)) refuse('outOfReach', { name: victim.name })
  const isBodiless = Object.hasOwn(fight.possessions, target.id)
  const deliberate = target.side === fighter.side || !stands(play, target) || victim.hidden || isBodiless
  return { kind: 'fight', weapon: arm.weapon, grip: arm.grip, target: target.id, charge: args.charge, deliberate }
}

/** RDD-76 */
function grappleDeclared(
  play: Play,
  fight: Fight,
  { character, fighter }: Combatant,
  named: Id | undefined,
): Intention {
  const hold = holdOf(fight, fighter.id)
  if (hold) {
    const other = otherIn(hold, fighter.id)
    if (named && named !== other) refuse('alreadyGrappling', { name: character.name })
    return grapplingIntention(fighter, other, true)
  }
  if (!knowsGrappling(character)) refuse('cannotGrapple', { name: character.name })
  const target = opponent(play, fight, fighter, named ?? suggestTarget(play, fight, fighter, fists))
  const { id, name } = target.character
  if (!canReach(fighter, fists, target.fighter)) refuse('outOfReach', { name })
  if (!stands(play, target.fighter)) refuse('alreadyDown', { name })
  if (holdOf(fight, id)) refuse('alreadyGrappling', { name })
  return grapplingIntention(fighter, id, false)
}

/** RDD-75 */
function possessionDeclared(
  play: Play,
  fight: Fight,
  { character, fighter }: Combatant,
  named: Id | undefined,
): Intention {
  if (!possessionSkill(character)) refuse('cannotPossess')
  if (hasHost(play, character)) refuse('hasHost', { name: character.name })
  const current = possessionOf(fight, fighter.id)?.victim
  const victim = opponent(play, fight, fighter, named ?? current ?? suggestVictim(play, fight, fighter)?.id ?? null)
  const { id, name } = victim.character
  if (id !== current && !canReach(fighter, fists, victim.fighter)) refuse('outOfReach', { name })
  if (id !== current && !mayBePossessed(fight, victim)) refuse('cannotBePossessed', { name })
  return plainIntention('possess', id)
}

function intentionOf(play: Play, fight: Fight, combatant: Combatant, args: z.output<typeof declaration>): Intention {
  const { character, fighter } = combatant
  const { intention: kind, target } = args
  if (kind === 'fight') return fightingIntention(play, fight, fighter, args)
  if (kind === 'grapple') return grappleDeclared(play, fight, combatant, target)
  if (kind === 'possess') return possessionDeclared(play, fight, combatant, target)
  if (kind === 'conjure') {
    const possession = possessionOf(fight, fighter.id)
    if (possession?.victim !== fighter.id) refuse('notBeset', { name: character.name })
    return changedIntention(fighter.intention, kind, possession.entity)
  }
  const pursued = kind === 'move' && target ? opponent(play, fight, fighter, target).fighter.id : null
  return changedIntention(fighter.intention, kind, pursued)
}

function refuseIfRestrained(fight: Fight, { id, name }: Character, kind: IntentionKind, arm?: Arm): void {
  const restraint = restraintOn(fight, id, kind, arm)
  if (restraint) refuse(restraint, { name })
}

/** Has the GM's own fighters attack one after the other, each as an action of its own. */
function nextFoe(play: Play, fight: Fight): void {
  const isAttacking = play.has('fight', fight.id) && own(fight.fighters, fight.turn)?.intention.kind === 'fight'
  if (isAttacking && fight.turn && play.character(fight.turn).role === 'foe') {
    play.follow({ type: 'attack', args: { who: fight.turn, andNextFoes: true } })
  }
}

export const attackOrder = z.strictObject({
  who,
  target: who.optional(),
  /** If left out, the last one chosen or, with `andNextFoes`, the suggested one. */
  difficulty: z.int().min(-10).max(0).optional(),
  /** In place of a difficulty: the hardest one that leaves this chance to hit, out of 100. */
  leastChance: z.int().min(1).max(100).optional(),
  circumstances: adjustment,
  distance: z.number().min(0).max(10_000).optional(),
  movement: z.enum(keysOf(movementModifiers)).optional(),
  morale: flag,
  // The rest is for the GM.
  defenceDifficulty: z.int().min(-30).max(30).optional(),
  ignoresProtection: flag,
  /** Lets a declared target be changed. */
  overrule: flag,
  andNextFoes: flag,
})

/** The attack that an order comes to, if it may be made. */
export function attackOf(play: Play, args: z.output<typeof attackOrder>): { fight: Fight; attack: Attack } {
  const { fight, fighter, character } = turnOf(play, args.who)
  const arm = declaredArm(character, fighter.intention) ?? refuse('notAttacking', { name: character.name })
  const defender = opponent(play, fight, fighter, args.target ?? fighter.intention.target)
  // A target that was only suggested binds nobody; nor does any for a second attack.
  const isBound = fighter.declared && fighter.round.attacks === 0 && !args.overrule
  if (isBound && defender.fighter.id !== fighter.intention.target) refuse('intentionFixed')
  if (!canReach(fighter, arm, defender.fighter)) refuse('outOfReach', { name: defender.character.name })
  fighter.intention.target = defender.fighter.id
  const leastChance = args.difficulty === undefined ? args.leastChance : undefined
  const difficulty = args.difficulty ?? (leastChance === undefined ? fighter.difficulty : 0)
  const { circumstances, distance, movement, morale, defenceDifficulty, ignoresProtection } = args
  const attacker = { character, fighter }
  return {
    fight,
    attack: {
      attacker,
      defender,
      arm,
      difficulty,
      leastChance,
      circumstances,
      distance,
      movement,
      morale,
      defenceDifficulty,
      ignoresProtection,
    },
  }
}

export const fightCommands = {
  /** RDD-22, phase 1 */
  declare: command({
    args: declaration,
    access: 'holder',
    reserved: ({ intention }) => intention === 'possess',
    run(play, args) {
      const character = able(play, args.who)
      const fight = requireFight(play, args.who)
      const fighter = fight.fighters[args.who]
      if (!fighter || fighter.fled) refuse('notFighting', { name: character.name })
      if (fight.phase !== 'intentions') refuse('intentionFixed')
      refuseIfRestrained(fight, character, args.intention)
      fighter.intention = intentionOf(play, fight, { character, fighter }, args)
      fighter.declared = true
      const { kind, target, charge } = fighter.intention
      const arm = declaredArm(character, fighter.intention)
      refuseIfRestrained(fight, character, kind, arm)
      const weapon = arm ? armName(arm) : word('weapon.unarmed')
      play.report({ type: 'declares', who: args.who, target, intention: charge ? 'charge' : kind, weapon })
    },
  }),

  /** A player has gone back to their declaration: the table waits for them again. */
  reconsider: command({
    args: z.strictObject({ who }),
    access: 'holder',
    internal: true,
    run(play, args) {
      const fight = requireFight(play, able(play, args.who).id)
      const fighter = fight.fighters[args.who]
      if (fight.phase !== 'intentions') refuse('intentionFixed')
      if (!fighter?.declared) refuse('nothingChanged')
      fighter.declared = false
      play.report({ type: 'reconsiders', who: args.who })
    },
  }),

  /** RDD-35: the GM's call, for this round. */
  surprise: command({
    args: z.strictObject({ who, how: z.enum(['half', 'total', 'none']) }),
    access: 'gm',
    run(play, { who, how }) {
      const character = living(play, who)
      const fight = requireFight(play, who)
      if (character.surprise === how) refuse('nothingChanged')
      character.surprise = how
      play.report({ type: 'surprised', who, how, rule: 'RDD-35' })
      proceed(play, fight)
    },
  }),

  beginRound: command({
    args: z.strictObject({ fight: idSchema.optional() }),
    access: 'gm',
    run: (play, args) => beginRound(play, theFight(play, args.fight)),
  }),

  attack: command({
    args: attackOrder,
    access: 'holder',
    reserved: (args) =>
      args.overrule || args.andNextFoes || args.ignoresProtection || args.defenceDifficulty !== undefined,
    run(play, args) {
      const { fight, attack } = attackOf(play, args)
      if (args.andNextFoes && args.difficulty === undefined && args.leastChance === undefined)
        attack.difficulty = suggestedDifficulty(play, fight, attack)
      strike(play, fight, attack)
      afterBlow(play, fight, attack.attacker, attack.defender)
      if (args.andNextFoes) nextFoe(play, fight)
    },
  }),

  /** RDD-31 */
  feint: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const { fight, fighter } = turnOf(play, args.who)
      const other = duelOpponent(fight, fighter, standing(play))
      if (!other || !mayFeint(fight, fighter, standing(play))) refuse('noFeintNow')
      fighter.round.feint = Object.keys(play.character(args.who).wounds).length
      fight.queue.splice(fight.queue.indexOf(other.id) + 1, 0, fighter.id)
      play.report({ type: 'feints', who: args.who, target: other.id, rule: 'RDD-31' })
      endTurn(play, fight)
    },
  }),

  /** Ends one's turn or, out of turn, cancels one's intention (RDD-22). */
  pass: command({
    args: z.strictObject({ who }),
    access: 'holder',
    run(play, args) {
      const { name } = play.character(args.who)
      const fight = requireFight(play, args.who)
      const fighter = fight.fighters[args.who] ?? refuse('notFighting', { name })
      if (fight.phase === 'intentions') refuse('notYourTurn', { name })
      const { kind } = fighter.intention
      const isDone = fight.turn === args.who && (kind === 'magic' || kind === 'other')
      const how = isDone ? 'done' : fighter.round.again ? 'keeps' : 'cancels'
      play.report({ type: 'passes', who: args.who, how, rule: 'RDD-22' })
      fighter.round.again = false
      if (fight.turn === args.who) endTurn(play, fight)
      else fighter.round.cancelled = true
    },
  }),

  /** RDD-37 */
  pickUp: command({
    args: z.strictObject({ who, weapon: idSchema }),
    access: 'holder',
    run(play, args) {
      const person = asPerson(able(play, args.who))
      const weapon = own(person.weapons, args.weapon)
      if (!weapon?.dropped) refuse('noSuchWeapon', { name: person.name })
      play.report({ type: 'picksUp', who: args.who, weapon: nameOf('weapon', weapon), rule: 'RDD-37' })
      takeTime(play, person, ROUND, () => {
        weapon.dropped = false
        const arm = armsOf(person).find((each) => each.weapon === args.weapon)
        if (arm?.group === 'shield') person.hands.off = arm.weapon
        else if (arm) draw(person, arm)
        settleHands(person)
        const fighter = play.fightOf(args.who)?.fighters[args.who]
        if (!fighter || !arm) return
        fighter.intention = arm.group === 'shield' ? plainIntention('fight') : changedIntention(arm, 'fight', null)
      })
    },
  }),
}
