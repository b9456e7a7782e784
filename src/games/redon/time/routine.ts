import { figures, rowOf } from '../content/tables.ts'
import { type Activity, type Cause, type Character, causes, type Ordeal, temporaryTotal } from '../sheet/sheet.ts'
import type { Context, Play, World } from '../types.ts'
import { DAY, HOUR, MINUTE } from './calendar.ts'
import { climateAt } from './weather.ts'

export type Weather = Pick<World, 'temperature' | 'sun' | 'night'>
export type Doing = Activity | 'fight' | 'dying'

/** What someone is really doing, whatever was planned. RED-93: unconsciousness counts as sleep. */
export function doingOf(character: Character, { night }: Weather, isFighting: boolean): Doing {
  if (character.unconscious) return character.diesAt === null ? 'sleep' : 'dying'
  if (isFighting) return 'fight'
  const { activity, sleepsAtNight } = character.routine
  if (night && sleepsAtNight) return 'sleep'
  return character.conditions.spent && activity !== 'sleep' ? 'rest' : activity
}

export function climateFor(character: Character, weather: Weather): ReturnType<typeof climateAt> {
  return character.routine.sheltered || character.role === 'neutral' ? 'mild' : climateAt(weather.temperature)
}

export function isCold(character: Character, weather: Weather): boolean {
  const climate = climateFor(character, weather)
  return climate === 'cold' || climate === 'bitter'
}

/** Starts a series of checks at `since`, or ends it if that is `null`. */
function setOrdeal({ ordeals }: Character, ordeal: Ordeal, since: number | null): void {
  const series = ordeals[ordeal]
  const followsSupplies = (ordeal === 'thirst' || ordeal === 'hunger') && series?.checks === 0
  if (since === null && series) delete ordeals[ordeal]
  if (since !== null && (!series || followsSupplies)) ordeals[ordeal] = { since, checks: 0 }
}

/** RED-71 to RED-76: when each ordeal began or will begin. The dead are spared them all. */
function scheduleOrdeals(character: Character, weather: Weather, doing: Doing, now: number): void {
  const { routine, conditions } = character
  if (character.dead) {
    character.ordeals = {}
    return
  }
  const climate = climateFor(character, weather)
  const isBrisk = doing === 'brisk' || doing === 'fight' || doing === 'effort'
  const isHot = (climate === 'hot' || climate === 'torrid') && (isBrisk || doing === 'march')
  const isChilled = climate === 'bitter' || (climate === 'cold' && !isBrisk)
  const isStrained = doing === 'effort' || (isBrisk && !conditions.spent && isCold(character, weather))
  setOrdeal(character, 'breath', routine.airless && !conditions.suffocating ? now : null)
  setOrdeal(character, 'heat', isHot ? now : null)
  setOrdeal(character, 'cold', isChilled ? now : null)
  setOrdeal(character, 'effort', isStrained ? now : null)
  // Neutrals see to their own meals.
  const isCounted = character.role !== 'neutral'
  setOrdeal(character, 'thirst', isCounted ? routine.waterUntil : null)
  setOrdeal(character, 'hunger', isCounted ? routine.foodUntil : null)
}

/** The seconds that pass without a check, then those from one check to the next. */
type Timing = [free: number, period: number]

/** The free span reads the base Constitution. */
export function timingOf(ordeal: Ordeal, { settings }: Context, character: Character, weather: Weather): Timing {
  const { constitution } = character.qualities
  const climate = climateFor(character, weather)
  const turn = settings.turnMinutes * MINUTE
  switch (ordeal) {
    case 'breath':
      return [2 * constitution * settings.roundSeconds, settings.roundSeconds]
    case 'effort':
      return [constitution * turn, turn]
    case 'thirst':
      return [(24 + constitution) * HOUR, HOUR]
    case 'hunger':
      return [3 * DAY, DAY]
    default:
      return [0, climate === 'torrid' || climate === 'bitter' ? 10 * MINUTE : HOUR]
  }
}

/** RED-05: a periodic check falls at the end of each complete period. */
export function nextCheckOf(
  ordeal: Ordeal,
  context: Context,
  character: Character,
  weather: Weather,
): number | undefined {
  const series = character.ordeals[ordeal]
  if (!series) return undefined
  const [free, period] = timingOf(ordeal, context, character, weather)
  return series.since + period + (series.checks === 0 ? free : 0)
}

/** RED-69 */
function stillSuffers(cause: Cause, character: Character, weather: Weather): boolean {
  const { ordeals, conditions } = character
  if (cause === 'cold') return isCold(character, weather)
  if (cause === 'heat') return ordeals.heat !== undefined
  return cause !== 'other' && conditions[cause === 'thirst' ? 'thirsty' : 'starving'] !== undefined
}

/** Whether any temporary damage is on the wane. */
export function isRecovering({ timers }: Character): boolean {
  return (timers.heat ?? timers.cold ?? timers.thirst ?? timers.hunger ?? timers.other) !== null
}

function scheduleRecovery(play: Play, character: Character): void {
  if (temporaryTotal(character) === 0 && !isRecovering(character)) return
  const { timers, temporaryDamage } = character
  const next = play.clock.now + rowOf(figures, play).recoveryMinutes * MINUTE
  for (const cause of causes) {
    const recovers = temporaryDamage[cause] > 0 && !stillSuffers(cause, character, play.world)
    timers[cause] = recovers ? (timers[cause] ?? next) : null
  }
}

/** Starts and stops each of a character's timers, to fit what he is doing and where. */
export function schedule(play: Play, character: Character): void {
  const { now } = play.clock
  const { timers, wounds, conditions } = character
  const doing = doingOf(character, play.world, play.fightOf(character.id) !== undefined)
  scheduleOrdeals(character, play.world, doing, now)
  scheduleRecovery(play, character)
  timers.asleepSince = doing === 'sleep' ? (timers.asleepSince ?? now) : null
  const rests = doing === 'sleep' || doing === 'rest'
  // RED-68
  const needsBreather = character.sprints > 0 || conditions.winded || conditions.limping
  timers.breatherAt = rests && needsBreather ? (timers.breatherAt ?? now + 10 * MINUTE) : null
  // RED-81
  for (const wound of Object.values(wounds)) {
    if (wound.restLeft === null) continue
    if (wound.mendsAt !== null) wound.restLeft = wound.mendsAt - now
    wound.mendsAt = rests ? now + wound.restLeft : null
  }
}
