// RDD-22: what happens as a round goes from one phase to the next.

import { own } from '../../../engine/data.ts'
import { hiddenWith } from '../../../engine/rules/events.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { exert } from '../health/wounds.ts'
import { applyPendingSpell } from '../magic/spells/effects.ts'
import { canAct, surpriseOf } from '../sheet/body.ts'
import { ROUND, UPKEEP } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { declaredArm, fists, type Mode } from './arms.ts'
import { type Contender, initiativeOrder, possessionOrder } from './initiative.ts'
import { type Combatant, type Fight, freshRound, type IntentionKind, isMove, type Phase, phases } from './state.ts'
import { isHolding, possessionOf, restraintOn } from './struggles/struggles.ts'

export function modeOf(phase: Phase): Mode | undefined {
  return phase === 'melee' ? 'melee' : phase === 'shooting' ? 'missile' : phase === 'throwing' ? 'throw' : undefined
}

export function combatantsOf(play: Play, { fighters }: Fight): Combatant[] {
  return Object.values(fighters).map((fighter) => ({ character: play.character(fighter.id), fighter }))
}

export function isUp({ character, fighter }: Combatant): boolean {
  return !fighter.fled && canAct(character)
}

/** RDD-39, and RDD-35 for standing up. */
function move(play: Play, fight: Fight, combatant: Combatant): void {
  const { character, fighter } = combatant
  const { kind, target } = fighter.intention
  const who = fighter.id

  if (!isMove(kind) || fighter.round.cancelled || !isUp(combatant)) return
  if (kind !== 'flee' && surpriseOf(character, play.clock.now, false) === 'total') return
  const why = restraintOn(fight, who, kind)
  if (why) {
    play.report({ type: 'turnLost', who, why, rule: 'RDD-76' })
    return
  }
  exert(play, character)
  if (kind === 'flee') {
    fighter.fled = true
    play.report({ type: 'moved', who, how: 'fled', rule: 'RDD-39' })
  } else if (kind === 'breakOff') {
    fighter.apart ||= !fighter.round.hit
    play.report({ type: 'moved', who, how: fighter.apart ? 'brokeOff' : 'held', rule: 'RDD-39' })
  } else if (character.prone) {
    character.prone = false
    play.report({ type: 'moved', who, how: 'stoodUp', rule: 'RDD-35' })
  } else {
    const pursued = own(fight.fighters, target)
    if (pursued) for (const each of [fighter, pursued]) each.apart = false
    play.report({
      type: 'moved',
      who,
      target: pursued?.id ?? null,
      how: pursued ? 'closedIn' : 'walked',
      rule: 'RDD-39',
    })
  }
}

/** Passes the round's time, up to its phase 7 or its end, unless another fight has. */
export function passRound(play: Play, fight: Fight, upTo: number): void {
  const until = fight.roundBegan + upTo
  const dues = timeline.due(play).filter(({ at }) => at <= until)
  const ailing = dues
    .filter(({ kind }) => kind === 'bleed' || kind === 'lifeRoll' || kind === 'ailment')
    .map(({ who }) => play.character(who as Id))
  if (ailing.length > 0) play.report({ type: 'upkeep', round: fight.round, rule: 'RDD-22', ...hiddenWith(ailing) })
  if (dues.length > 0) passTime(play, timeline, until)
  else play.clock.now = Math.max(play.clock.now, until)
}

function endRound(play: Play, fight: Fight, combatants: readonly Combatant[]): void {
  passRound(play, fight, ROUND)
  fight.round++
  fight.roundBegan += ROUND
  for (const { character, fighter } of combatants) {
    fighter.declared = false
    fighter.round = freshRound()
    fighter.intention.charge = false
    character.surprise = 'none'
  }
}

/** Those who have declared an attack of this mode, and can still make it. */
function contendersIn(mode: Mode, combatants: readonly Combatant[]): Contender[] {
  return combatants
    .filter((combatant) => isUp(combatant) && !combatant.fighter.round.cancelled)
    .map(({ character, fighter }) => ({ character, fighter, arm: declaredArm(character, fighter.intention) }))
    .filter((each): each is Contender => each.arm?.mode === mode)
}

function intending(kind: IntentionKind, combatants: readonly Combatant[]): Combatant[] {
  return combatants.filter((combatant) => combatant.fighter.intention.kind === kind && isUp(combatant))
}

function idsOf(combatants: readonly Combatant[]): Id[] {
  return combatants.map(({ fighter }) => fighter.id)
}

/** RDD-76: they come after the blows. Whoever has a full hold waits for phase 7. */
function grapplersOrder(play: Play, fight: Fight, combatants: readonly Combatant[]): Id[] {
  const grapplers = intending('grapple', combatants)
    .filter(({ fighter }) => !fighter.round.cancelled && !isHolding(fight, fighter.id))
    .map((combatant) => ({ ...combatant, arm: fists }))
  return initiativeOrder(play, fight, grapplers)
}

/** RDD-75: both sides of each possession. */
function possessing(fight: Fight, combatants: readonly Combatant[]): Combatant[] {
  return combatants.filter(
    (each) => isUp(each) && each.fighter.intention.kind !== 'none' && possessionOf(fight, each.fighter.id),
  )
}

function phaseAfter({ phase, possessions }: Fight): Phase {
  if (phase === 'possession') return 'magic'
  if (phase === 'intentions' && Object.keys(possessions).length > 0) return 'possession'
  return phases[phases.indexOf(phase) + 1] ?? 'intentions'
}

/** RDD-22. A phase in which nobody acts is left with an empty queue, and so is passed over. */
export function enterNextPhase(play: Play, fight: Fight): void {
  const combatants = combatantsOf(play, fight)
  fight.phase = phaseAfter(fight)
  const mode = modeOf(fight.phase)
  if (fight.phase === 'possession') {
    fight.queue = possessionOrder(play, possessing(fight, combatants))
  } else if (fight.phase === 'magic') {
    for (const { character } of combatants) applyPendingSpell(play, character)
    fight.queue = idsOf(intending('magic', combatants))
  } else if (mode) {
    fight.queue = initiativeOrder(play, fight, contendersIn(mode, combatants))
    if (mode === 'melee') fight.queue.push(...grapplersOrder(play, fight, combatants))
  } else if (fight.phase === 'movement') {
    for (const combatant of combatants) move(play, fight, combatant)
  } else if (fight.phase === 'upkeep') {
    passRound(play, fight, UPKEEP)
    fight.queue = idsOf([...intending('grapple', combatants), ...intending('other', combatants)])
  } else endRound(play, fight, combatants)
}
