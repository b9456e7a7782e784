import { clamp, own } from '../../../engine/data.ts'
import { endVisit } from '../magic/dreamlands/visit.ts'
import type { Settings } from '../settings.ts'
import {
  canAct,
  deepSleepOf,
  hasWound,
  isConscious,
  isEntity,
  lifeLost,
  maxEnduranceOf,
  thresholdOf,
  woundsOf,
} from '../sheet/body.ts'
import type { Character, Wound } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { DAY, HOUR, isNight, MINUTE, nextRoundsUpkeep, nightfall, ROUND } from './calendar.ts'

/** RDD-47: a point of endurance comes back for each of these. */
const REST = 5 * MINUTE

/** RDD-47: the most that endurance can recover to. */
export function enduranceCeiling(character: Character, settings: Settings): number {
  if (Object.values(character.wounds).some(({ grade, firstAid }) => grade !== 'light' && !firstAid)) return 0
  const endurance = maxEnduranceOf(character)
  const lost = Math.max(2 * lifeLost(character), character.kind === 'person' ? character.privation : 0)
  const serious = woundsOf(character, 'serious').length
  const share = serious === 0 ? 1 : serious === 1 ? 1 / 2 : settings.twoSeriousCap === 'zero' ? 0 : 1 / 4
  const ceiling = Math.min(endurance - lost, Math.floor(endurance * share))
  return clamp(ceiling, 0, hasWound(character, 'critical') ? 1 : endurance)
}

/** RDD-49, RDD-51, RDD-52: the time between life rolls that a wound calls for, if it does. */
function lifeRollInterval(character: Character, { grade, firstAid, fullCare }: Wound): number {
  if (grade === 'critical' && !firstAid) return ROUND
  if (grade !== 'serious' || (firstAid ? fullCare : character.endurance > 0)) return Infinity
  return Math.max(ROUND, thresholdOf(character) * (firstAid ? HOUR : MINUTE))
}

function scheduleWounds(character: Character, now: number): void {
  const { timers, dead, wounds } = character
  // RDD-56: an enchanted sleep stops bleeding and life rolls.
  const isSuspended = dead || timers.wake !== null
  let interval = Infinity
  for (const wound of Object.values(wounds)) {
    const { grade, firstAid, fullCare } = wound
    const bleeds = !isSuspended && grade === 'serious' && !firstAid && character.endurance > 0
    const lapses = !dead && grade === 'critical' && firstAid && !fullCare
    // One that has waited less than its age has had a healing check, which was at dawn.
    wound.partDay ??= now % DAY !== 0 && wound.waited >= wound.age
    wound.bleedsAt = bleeds ? (wound.bleedsAt ?? nextRoundsUpkeep(now)) : null
    wound.aidLapsesAt = lapses ? (wound.aidLapsesAt ?? now + thresholdOf(character) * HOUR) : null
    if (!isSuspended) interval = Math.min(interval, lifeRollInterval(character, wound))
  }
  if (interval === Infinity) timers.lifeRoll = null
  else if (interval !== timers.lifeRoll?.interval) {
    timers.lifeRoll = { interval, at: interval === ROUND ? nextRoundsUpkeep(now) : now + interval }
  }
}

function scheduleTask(character: Character, now: number, isUp: boolean): void {
  const { timers, routine } = character
  const task = own(character.tasks, routine.task)
  if (task && isUp && routine.activity === 'task') {
    timers.task ??= now + (task.left ?? task.period)
    delete task.left
  } else if (timers.task !== null) {
    if (task) task.left = timers.task - now
    timers.task = null
  }
}

/** RDD-47: rest alone brings endurance back up to half. */
function gainsByResting(character: Character, settings: Settings): boolean {
  const { endurance } = character
  return endurance < Math.floor(maxEnduranceOf(character) / 2) && endurance < enduranceCeiling(character, settings)
}

/** Brings a character's timers in line with their state. Call it after anything that changes either. */
export function schedule(play: Play, character: Character): void {
  const { now } = play.clock
  const { timers, routine, asleep, dead } = character
  const { activity } = routine
  const isUp = isConscious(character) && !asleep
  if (!isUp || character.stunnedUntil > now) endVisit(play, character)
  if (dead) timers.wake = null
  scheduleWounds(character, now)
  scheduleTask(character, now, isUp)
  const rests = !dead && (!isUp || activity === 'rest') && gainsByResting(character, play.settings)
  const beds = !dead && !asleep && routine.sleepsAtNight && !isEntity(character)
  timers.rest = rests ? (timers.rest ?? now + REST) : null
  timers.sleep = !dead && asleep ? (timers.sleep ?? now + HOUR) : null
  timers.toil = isUp && (activity === 'march' || activity === 'work') ? (timers.toil ?? now + HOUR) : null
  timers.bed = beds ? (timers.bed ?? (isNight(now) ? now + REST : nightfall(now))) : null
}

/** Puts to sleep whoever must or wants to, and wakes whoever has no reason left to sleep. */
export function reviewSleep(play: Play, character: Character): void {
  const { now } = play.clock
  const { asleep, routine } = character
  const sleepsOn = asleep !== null && routine.sleepsAtNight && isNight(now)
  const why = deepSleepOf(character) ?? (routine.activity === 'sleep' ? 'chosen' : sleepsOn ? 'night' : null)
  character.asleep = why === null || character.dead ? null : { why, since: asleep?.since ?? now }
  schedule(play, character)
}

/** Acting, or being hurt, wakes a sleeper and breaks a rest. */
export function rouse(play: Play, character: Character): void {
  if (!canAct(character)) return
  const { routine, timers } = character
  const isActive = !character.asleep && routine.activity !== 'sleep' && timers.rest === null
  if (isActive && !isNight(play.clock.now)) return
  character.asleep = null
  if (routine.activity === 'sleep') routine.activity = 'rest'
  timers.rest = null
  if (isNight(play.clock.now)) timers.bed = null
  schedule(play, character)
}
