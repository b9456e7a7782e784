import { HOUR } from '../../../engine/time/calendar.ts'
import { granted, raceOf } from '../sheet/aptitudes.ts'
import type { Activity, Character } from '../sheet/sheet.ts'
import { TURN } from '../time/calendar.ts'
import type { Context } from '../types.ts'

/** IND-17 */
export function maxDestinyOf(context: Context, character: Character): number {
  if (character.maxDestiny !== null) return character.maxDestiny
  return character.role === 'player' ? raceOf(context, character)?.maxDestiny || context.settings.maxDestiny : 0
}

export function destinyOf(context: Context, character: Character): number {
  return character.destiny ?? maxDestinyOf(context, character)
}

const usualRates: Record<Activity, number> = { active: 0, rest: 1, sleep: 2 }

/** IND-11, IND-17: how many points come back, and every how many seconds. */
export function destinyRate(
  context: Context,
  character: Character,
  activity: Activity,
): { points: number; every: number } {
  const { versionB } = context.settings
  const perTurn = versionB ? granted(context, character, 'destinyPerTurnInB') : []
  if (perTurn.length > 0) return { points: Math.max(...perTurn), every: TURN }
  const hourly = granted(context, character, activity === 'sleep' ? 'destinyAsleep' : 'destinyAwake')
  return { points: hourly.length > 0 ? Math.max(...hourly) : usualRates[activity] * (versionB ? 2 : 1), every: HOUR }
}
