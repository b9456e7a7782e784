import { own } from '../../../engine/data.ts'
import type { FightRules } from '../../../engine/game.ts'
import { requireFight } from '../../../engine/rules/fights.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { applyPendingSpell } from '../magic/spells/effects.ts'
import { canAct, isConscious, surpriseOf } from '../sheet/body.ts'
import type { Character } from '../sheet/sheet.ts'
import { ROUND, roundFrom } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import { rouse } from '../time/timers.ts'
import type { Play, ReveDeDragon } from '../types.ts'
import { refuse } from '../words.ts'
import { declaredArm, draw, fists, readyArm } from './arms.ts'
import { canReach, defaultIntention, stands, suggestTarget } from './intentions.ts'
import { combatantsOf, enterNextPhase, isUp, modeOf, passRound } from './phases.ts'
import { type Combatant, type Fight, type Fighter, fightSchema, fightView, newFighter, usesLeft } from './state.ts'
import { openPossessions } from './struggles/possession.ts'
import {
  dropBrokenStruggles,
  holdOf,
  isHolding,
  leaveStruggles,
  mayWrestle,
  otherIn,
  possessionOf,
  type Restraint,
  restraintOn,
} from './struggles/struggles.ts'

export type Hindrance = 'surprised' | 'disarmed' | 'pushedBack' | 'parried' | 'reloading' | 'noTarget' | Restraint

/** RDD-76. Someone who has been gripped meanwhile turns on whoever grips them. */
function grapplersHindrance(play: Play, fight: Fight, fighter: Fighter, character: Character): Hindrance | undefined {
  if (!mayWrestle(character, play.clock.now)) return 'surprised'
  if (fighter.round.pushedBack && fight.phase === 'melee') return 'pushedBack'
  const hold = holdOf(fight, fighter.id)
  if (hold) {
    fighter.intention.target = otherIn(hold, fighter.id)
    return undefined
  }
  const target = own(fight.fighters, fighter.intention.target)
  const isOpen = target && stands(play, target) && canReach(fighter, fists, target) && !holdOf(fight, target.id)
  return isOpen ? undefined : 'noTarget'
}

/** Why a fighter whose turn has come loses it. One who has only lost their target is given another, if there is one. */
function hindranceOf(play: Play, fight: Fight, fighter: Fighter, character: Character): Hindrance | undefined {
  const { intention } = fighter
  if (intention.kind === 'grapple') return grapplersHindrance(play, fight, fighter, character)
  if (surpriseOf(character, play.clock.now, fight.phase !== 'magic') === 'total') return 'surprised'
  const arm = declaredArm(character, intention)
  const restraint = restraintOn(fight, fighter.id, intention.kind, arm)
  if (restraint || !modeOf(fight.phase)) return restraint
  if (!arm) return 'disarmed'
  if (fighter.round.pushedBack) return 'pushedBack'
  if (usesLeft(fighter, arm.weapon) <= 0) return 'parried'
  if (fighter.shotIn === fight.round - 1 && arm.skill === 'crossbow') return 'reloading'
  const declared = intention.deliberate ? own(fight.fighters, intention.target) : undefined
  // Someone may have meant to strike a fallen foe; otherwise the blow goes to one who still stands.
  const isMeant = declared && !play.character(declared.id).dead
  if (isMeant && canReach(fighter, arm, declared)) return undefined
  const target = suggestTarget(play, fight, fighter, arm)
  if (target !== intention.target) fighter.declared = false
  intention.target = target
  return target === null ? 'noTarget' : undefined
}

/** A possession that is decided, or a hold that is not full, leaves nothing to do and nothing to say. */
function hasNoStruggle(fight: Fight, { id, intention }: Fighter): boolean {
  if (fight.phase === 'possession') return !possessionOf(fight, id)
  return fight.phase === 'upkeep' && intention.kind === 'grapple' && !isHolding(fight, id)
}

function takesTurn(play: Play, fight: Fight, who: Id): boolean {
  const fighter = own(fight.fighters, who)
  if (!fighter || fighter.fled || fighter.round.cancelled || hasNoStruggle(fight, fighter)) return false
  const character = play.character(fighter.id)
  if (!canAct(character)) return false
  const why = hindranceOf(play, fight, fighter, character)
  if (why && fighter.round.attacks === 0) play.report({ type: 'turnLost', who: fighter.id, why, rule: 'RDD-27' })
  return why === undefined
}

/** Leaves the turn with whoever has it or is next in this phase. False if nobody is left to take it. */
function findTurn(play: Play, fight: Fight): boolean {
  while (fight.turn === null || !takesTurn(play, fight, fight.turn)) {
    fight.turn = fight.queue.shift() ?? null
    if (fight.turn === null) return false
  }
  return true
}

/** Everyone stands up and takes back what they dropped. Wounds go on bleeding. */
function close(play: Play, fight: Fight): void {
  if (fight.phase !== 'intentions') passRound(play, fight, ROUND)
  play.report({ type: 'fightEnded', rule: 'RDD-39' })
  for (const { id, fled } of Object.values(fight.fighters)) {
    const character = play.character(id)
    applyPendingSpell(play, character)
    character.surprise = 'none'
    character.prone = false
    character.held = false
    if (character.kind !== 'person' || fled) continue
    for (const weapon of Object.values(character.weapons)) weapon.dropped = false
    const arm = character.hands.main === null && isConscious(character) ? readyArm(character) : undefined
    if (arm) draw(character, arm)
  }
  play.remove('fight', fight.id)
}

/** RDD-39: at least two sides can still act. A command depends on each sheet that it reads, so this stops at two. */
function isContested(play: Play, fight: Fight): boolean {
  const fighters = Object.values(fight.fighters)
  const first = fighters.find((fighter) => stands(play, fighter))
  return fighters.some((fighter) => fighter.side !== first?.side && stands(play, fighter))
}

function suggestIntentions(play: Play, fight: Fight): void {
  for (const combatant of combatantsOf(play, fight))
    if (!combatant.fighter.declared && isUp(combatant))
      combatant.fighter.intention = defaultIntention(play, fight, combatant)
}

/** Goes on to the next turn or the next round's intentions. False if the fight is decided first. */
function reachNextStop(play: Play, fight: Fight): boolean {
  while (isContested(play, fight)) {
    dropBrokenStruggles(play, fight)
    if (fight.phase === 'intentions') {
      suggestIntentions(play, fight)
      return true
    }
    if (findTurn(play, fight)) return true
    enterNextPhase(play, fight)
  }
  return false
}

/** All fights share one clock, so the time that one has taken `since` may fell a fighter in another. */
function proceedOtherFights(play: Play, fight: Fight, since: number): void {
  if (play.clock.now === since) return
  for (const other of play.fights()) if (other !== fight && play.has('fight', other.id)) proceed(play, other)
}

export function proceed(play: Play, fight: Fight): void {
  const { now } = play.clock
  if (!reachNextStop(play, fight)) close(play, fight)
  proceedOtherFights(play, fight, now)
}

export function endTurn(play: Play, fight: Fight): void {
  fight.turn = null
  proceed(play, fight)
}

/** The turn passes unless a second attack may follow. */
export function afterBlow(play: Play, fight: Fight, attacker: Combatant, defender: Combatant): void {
  if (!attacker.fighter.round.again) fight.turn = null
  // Two foes who are both still up show that the fight goes on, so the blow need not depend on other sheets.
  const goesOn = attacker.fighter.side !== defender.fighter.side && isUp(attacker) && isUp(defender)
  if (!goesOn || !findTurn(play, fight)) proceed(play, fight)
}

/** Closes phase 1: whoever has said nothing keeps their default. */
export function beginRound(play: Play, fight: Fight): void {
  if (fight.phase !== 'intentions') refuse('roundBegun')
  play.report({ type: 'roundBegins', round: fight.round, rule: 'RDD-22' })
  // The clock may have halted within a round, and stuns and wounds count in whole ones.
  const since = play.clock.now
  const now = roundFrom(since)
  if (now > since) passTime(play, timeline, now)
  proceedOtherFights(play, fight, since)
  if (!play.has('fight', fight.id)) return
  // Fights side by side share their rounds, whichever is played first.
  fight.roundBegan = play.count('fight') > 1 ? Math.max(roundFrom(fight.roundBegan), now - ROUND) : now
  const combatants = combatantsOf(play, fight).filter(isUp)
  openPossessions(play, fight, combatants)
  for (const { character, fighter } of combatants) {
    const arm = fighter.intention.kind === 'grapple' ? fists : declaredArm(character, fighter.intention)
    if (arm) draw(character, arm)
    if (!character.asleep) rouse(play, character)
    if (fighter.intention.kind === 'flee') character.shakenUntil = Math.max(character.shakenUntil, now + ROUND)
  }
  enterNextPhase(play, fight)
  proceed(play, fight)
}

/** The fight and fighter of someone whose turn it must be. */
export function turnOf(play: Play, who: Id): Combatant & { fight: Fight } {
  const character = play.character(who)
  const fight = requireFight(play, who)
  if (fight.turn !== who) refuse('notYourTurn', { name: character.name })
  return { fight, character, fighter: fight.fighters[who] as Fighter }
}

export const fightRules: FightRules<ReveDeDragon> = {
  schema: fightSchema,
  view: fightView,
  proceed,
  close(play, fight) {
    const { now } = play.clock
    close(play, fight)
    proceedOtherFights(play, fight, now)
  },
  create: (play, id) => ({
    id,
    round: 1,
    roundBegan: play.clock.now,
    phase: 'intentions',
    turn: null,
    queue: [],
    fighters: {},
    possessions: {},
    holds: {},
  }),

  join(play, fight, character, side) {
    if (character.dead) refuse('isDead', { name: character.name })
    const fighter = newFighter(character.id, side)
    fight.fighters[character.id] = fighter
    // A fight wakes those who had merely gone to bed; a sleep that the GM has set is an ambush.
    if (character.asleep?.why === 'night') rouse(play, character)
    // A latecomer defends, and acts from the next round.
    fighter.round.cancelled = fight.phase !== 'intentions'
    fighter.intention = defaultIntention(play, fight, { character, fighter })
  },

  // A blow meant for someone who is now a friend finds another target when its turn comes.
  changeSide(_play, fight, who, side) {
    const fighter = fight.fighters[who] as Fighter
    fighter.side = side
  },

  leave(play, fight, who) {
    applyPendingSpell(play, play.character(who))
    leaveStruggles(play, fight, who)
    delete fight.fighters[who]
    fight.queue = fight.queue.filter((id) => id !== who)
    if (fight.turn === who) fight.turn = null
    for (const { intention } of Object.values(fight.fighters)) if (intention.target === who) intention.target = null
  },
}
