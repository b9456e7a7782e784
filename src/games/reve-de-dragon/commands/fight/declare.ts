import * as z from 'zod'
import { requireFight } from '../../../../engine/rules/fights.ts'
import { flag, who } from '../../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../../engine/state.ts'
import { type Arm, armName, armsOf, declaredArm, fists, usualArm } from '../../fight/arms.ts'
import { canReach, grapplingIntention, stands, suggestTarget, suggestVictim } from '../../fight/intentions.ts'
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
} from '../../fight/state.ts'
import { mayBePossessed } from '../../fight/struggles/possession.ts'
import {
  hasHost,
  holdOf,
  knowsGrappling,
  otherIn,
  possessionOf,
  possessionSkill,
  restraintOn,
} from '../../fight/struggles/struggles.ts'
import type { Character } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { refuse, word } from '../../words.ts'
import { able, command } from '../command.ts'
import { opponent } from './opponent.ts'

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

export const declareCommands = {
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
}
