import { HOUR } from '../../../engine/time/calendar.ts'
import { destinyOf, destinyRate, maxDestinyOf } from '../checks/destiny.ts'
import { granted } from '../sheet/aptitudes.ts'
import { type Activity, type Character, isConscious } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'

/** IND-12, IND-44: the seconds of rest that heal one step. */
export function restPerStep(context: Context, character: Character): number {
  const hours = granted(context, character, 'healingHours')
  return (hours.length > 0 ? Math.min(...hours) : 10) * HOUR
}

/** When rest will next heal a step, if it is under way. */
export function mendsAt(context: Context, character: Character): number | undefined {
  const { restingSince, rested } = character
  return restingSince === null ? undefined : restingSince + restPerStep(context, character) - rested
}

/** Nobody rests in a fight, and the unconscious do nothing else. */
function activityOf(character: Character, isFighting: boolean): Activity {
  if (isFighting) return 'active'
  return character.activity === 'active' && !isConscious(character) ? 'rest' : character.activity
}

/** IND-17, IND-44: starts, keeps or stops the two waits, for a wound step and for Destin. */
export function schedule(play: Play, character: Character, isFighting: boolean): void {
  const { now } = play.clock
  const activity = activityOf(character, isFighting)
  const isMending = activity !== 'active' && character.state !== 'fit' && !character.dead
  if (isMending) character.restingSince ??= now
  else if (character.restingSince !== null) {
    character.rested += Math.max(0, now - character.restingSince)
    character.restingSince = null
  }
  if (character.state === 'fit') character.rested = 0

  const isFull = character.dead || destinyOf(play, character) >= maxDestinyOf(play, character)
  const rate = isFull ? undefined : destinyRate(play, character, activity)
  const { refill } = character
  if (!rate?.points) character.refill = null
  else if (refill?.points !== rate.points || refill.at > now + rate.every)
    character.refill = { at: now + rate.every, points: rate.points }
}
