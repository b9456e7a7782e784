import type { Due, Timeline } from '../../../engine/rules/time.ts'
import { afflict, hazardsDue, suffocate } from '../health/hazards.ts'
import { activityDue, breather, catchBreath, exhaust, recover } from '../health/rest.ts'
import { begin, isDying, isStanding, maxHitPoints, rearmEffects } from '../health/vitals.ts'
import { canRun, profileOf } from '../sheet/profile.ts'
import { type Character, maxMana } from '../sheet/sheet.ts'
import type { Play, SansDes } from '../types.ts'
import { hour } from './calendar.ts'

export const timeline: Timeline<SansDes> = {
  due(play) {
    const dues: Due[] = []
    for (const character of play.characters()) {
      if (character.dead) continue
      for (const due of hazardsDue(play, character)) dues.push(due)
      for (const due of activityDue(character)) dues.push(due)
    }
    return dues
  },

  resolve(play, { kind, who }) {
    const character = play.character(who ?? '')
    const [wasStanding, wasDying] = [isStanding(character), isDying(character)]
    if (kind === 'airless') suffocate(play, character)
    else if (kind === 'winded') exhaust(play, character)
    else if (kind === 'breather') catchBreath(play, character)
    else if (kind === 'rest') recover(play, character)
    else afflict(play, character, kind.slice('effect:'.length))
    return kind === 'winded' || (wasStanding && !isStanding(character)) || (!wasDying && isDying(character))
  },
}

export function shiftTimers(play: Play, seconds: number): void {
  for (const character of play.characters()) {
    if (character.since !== null) character.since += seconds
    for (const timer of [character.airless, ...Object.values(character.effects)]) if (timer) timer.next += seconds
  }
  for (const fight of play.fights()) fight.turnBegan += seconds
}

function settleActivity(play: Play, character: Character): void {
  const { now } = play.clock
  const { activity, since } = character
  const mustStop =
    activity === 'fighting' || !isStanding(character) || (activity === 'running' && !canRun(profileOf(play, character)))
  const fitting = play.fightOf(character.id) ? 'fighting' : mustStop ? 'resting' : activity
  // Time that passed before a correction does not count towards what it brought.
  if (fitting !== activity || since === null || since > now || (character.exhausted && since + breather <= now)) {
    begin(play, character, fitting)
  } else character.hoursRested = Math.floor((now - since) / hour)
}

export function settle(play: Play, character: Character): void {
  const most = maxHitPoints(character)
  character.wounds = Math.min(character.wounds, most)
  character.bruises = Math.min(character.bruises, most)
  character.mana = Math.min(character.mana, maxMana(character))
  if (!isDying(character)) character.tended = false
  if (character.dead) Object.assign(character, { airless: null, effects: {} })
  rearmEffects(play, character)
  settleActivity(play, character)
}
