import { keysOf } from '../../../engine/data.ts'
import { HOUR } from '../../../engine/time/calendar.ts'
import type { Timeline } from '../../../engine/time/timeline.ts'
import { duesOf, type ListTimers, shiftTimers } from '../../../engine/time/timers.ts'
import { afflict, listHazards, suffocate } from '../health/hazards.ts'
import { activityDue, breather, catchBreath, exhaust, recover } from '../health/rest.ts'
import { begin, isDying, isStanding, maxHitPoints, rearmEffects } from '../health/vitals.ts'
import { canRun, profileOf } from '../sheet/profile.ts'
import { type Character, maxMana } from '../sheet/sheet.ts'
import type { Play, SansDes } from '../types.ts'

/** What falls due at the same instant happens in this order. */
const whenDue = {
  hazard: (play, character, effect) => (effect ? afflict(play, character, effect) : suffocate(play, character)),
  winded: exhaust,
  breather: catchBreath,
  rest: recover,
} satisfies Record<string, (play: Play, character: Character, id?: string) => void>
type Kind = keyof typeof whenDue
const kinds = keysOf(whenDue)

function timersIn(play: Play): ListTimers<Character, Kind> {
  return (character, add) => {
    listHazards(play, character, add)
    const [next] = activityDue(character)
    add(character, 'since', next?.kind, { at: () => next?.at })
  }
}

export const timeline: Timeline<SansDes, Kind> = {
  due(play) {
    const living = play.characters().filter(({ dead }) => !dead)
    return duesOf(living, timersIn(play), kinds)
  },

  resolve(play, { kind, who, id }) {
    const character = play.character(who ?? '')
    const [wasStanding, wasDying] = [isStanding(character), isDying(character)]
    whenDue[kind](play, character, id)
    if (character.role === 'neutral') return false
    return kind === 'winded' || (wasStanding && !isStanding(character)) || (!wasDying && isDying(character))
  },

  shift(play, seconds) {
    for (const fight of play.fights()) fight.turnBegan += seconds
    shiftTimers(play.characters(), timersIn(play), seconds)
  },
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
  } else character.hoursRested = Math.floor((now - since) / HOUR)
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
