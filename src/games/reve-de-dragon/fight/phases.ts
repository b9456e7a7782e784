// RDD-22: what happens as a round goes from one phase to the next.
import { own } from '../../../engine/data.ts'
import { type Due, passTime } from '../../../engine/rules/time.ts'
import type { Id } from '../../../engine/state.ts'
import { hiddenWith } from '../checks/secrecy.ts'
import { exert } from '../health/wounds.ts'
import { release } from '../magic/effects.ts'
import { canAct, surpriseOf } from '../sheet/body.ts'
import { ROUND, UPKEEP } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { declaredArm, type Mode } from './arms.ts'
import { type Contender, initiativeOrder } from './initiative.ts'
import type { Party } from './mishaps.ts'
import { type Fight, type Fighter, freshRound, type Phase } from './state.ts'

export function modeOf(phase: Phase): Mode | undefined {
  return phase === 'melee' ? 'melee' : phase === 'shooting' ? 'missile' : phase === 'throwing' ? 'throw' : undefined
}

export function partiesOf(play: Play, { fighters }: Fight): Party[] {
  const parties: Party[] = []
  for (const id in fighters) parties.push({ character: play.character(id), fighter: fighters[id] as Fighter })
  return parties
}

export function isUp({ character, fighter }: Party): boolean {
  return !fighter.fled && canAct(character)
}

/** RDD-39, and RDD-35 for standing up. */
function move(play: Play, fight: Fight, party: Party): void {
  const { character, fighter } = party
  const { kind, target } = fighter.intention
  const who = fighter.id
  if (fighter.round.cancelled || !isUp(party)) return
  if (kind !== 'flee' && surpriseOf(character, play.clock.now, false) === 'total') return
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
    const quarry = own(fight.fighters, target)
    if (quarry) for (const each of [fighter, quarry]) each.apart = false
    play.report({ type: 'moved', who, target: quarry?.id ?? null, how: quarry ? 'closedIn' : 'walked', rule: 'RDD-39' })
  }
}

/** Passes the round's time, up to its phase 7 or its end, unless another fight has. False if nothing happened. */
export function passRound(play: Play, fight: Fight, upTo: number, known?: Due[]): boolean {
  const until = fight.roundBegan + upTo
  const dues = known ?? timeline.due(play, until)
  if (dues.some(isAiling)) {
    const ailing = dues.filter(isAiling).map(({ who }) => play.character(who as Id))
    play.report({ type: 'upkeep', round: fight.round, rule: 'RDD-22', who: hiddenWith(ailing).who })
  }
  passTime(play, timeline, until, dues)
  return dues.length > 0
}

function isAiling({ kind }: Due): boolean {
  return kind === 'bleed' || kind === 'lifeRoll' || kind === 'ailment'
}

function endRound(play: Play, fight: Fight, parties: readonly Party[], dues?: Due[]): boolean {
  fight.phase = 'intentions'
  const hasHappened = passRound(play, fight, ROUND, dues)
  fight.round++
  fight.roundBegan += ROUND
  for (const { character, fighter } of parties) {
    fighter.declared = false
    fighter.round = freshRound()
    fighter.intention.charge = false
    character.surprise = 'none'
  }
  return hasHappened
}

function queueAttackers(play: Play, fight: Fight, parties: readonly Party[], mode: Mode): void {
  const contenders: Contender[] = []
  for (const { character, fighter } of parties) {
    const { intention, round, fled } = fighter
    if ((intention.grip === 'ranged') === (mode === 'melee') || round.cancelled || fled) continue
    const arm = canAct(character) ? declaredArm(character, intention) : undefined
    if (arm?.mode === mode) contenders.push({ character, fighter, arm })
  }
  if (contenders.length > 0) fight.queue = initiativeOrder(play, fight, contenders)
}

function queueThose(fight: Fight, parties: readonly Party[], kind: 'magic' | 'other'): void {
  for (const party of parties)
    if (party.fighter.intention.kind === kind && isUp(party)) fight.queue.push(party.fighter.id)
}

function moveAll(play: Play, fight: Fight, parties: readonly Party[]): boolean {
  let hasMoved = false
  for (const party of parties) {
    const { kind } = party.fighter.intention
    if (kind !== 'move' && kind !== 'flee' && kind !== 'breakOff') continue
    move(play, fight, party)
    hasMoved = true
  }
  return hasMoved
}

/** Most rounds have nothing in phase 7, and one search then serves for their end too. */
function enterUpkeep(play: Play, fight: Fight, parties: readonly Party[]): boolean {
  fight.phase = 'upkeep'
  const ahead = timeline.due(play, fight.roundBegan + ROUND)
  const dues = ahead.length > 0 ? ahead.filter(({ at }) => at <= fight.roundBegan + UPKEEP) : ahead
  const hasHappened = passRound(play, fight, UPKEEP, dues)
  queueThose(fight, parties, 'other')
  return hasHappened || (fight.queue.length === 0 && endRound(play, fight, parties, ahead))
}

/**
 * RDD-22. A phase in which nobody acts is left with an empty queue, and so is passed over.
 * False if it cannot have put anyone out of the fight.
 */
export function enterNextPhase(play: Play, fight: Fight, parties: readonly Party[]): boolean {
  switch (fight.phase) {
    case 'intentions':
      fight.phase = 'magic'
      for (const { character } of parties) release(play, character)
      queueThose(fight, parties, 'magic')
      return true
    case 'magic':
    case 'shooting':
    case 'throwing':
      fight.phase = fight.phase === 'magic' ? 'shooting' : fight.phase === 'shooting' ? 'throwing' : 'melee'
      queueAttackers(play, fight, parties, modeOf(fight.phase) as Mode)
      return false
    case 'melee':
      fight.phase = 'movement'
      return moveAll(play, fight, parties)
    case 'movement':
      return enterUpkeep(play, fight, parties)
    case 'upkeep':
      return endRound(play, fight, parties)
  }
}
