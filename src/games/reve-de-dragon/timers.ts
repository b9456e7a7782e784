import { clamp, own } from '../../engine/data.ts'
import { isBroken } from './belongings.ts'
import { canAct, deepSleepOf, isConscious, isEntity, lifeLost, maxima, thresholdOf, woundsOf } from './body.ts'
import { HOUR, isNight, MINUTE, nextRoundsUpkeep, nightfall, ROUND } from './calendar.ts'
import { endVisit } from './dream/visit.ts'
import type { Settings } from './settings.ts'
import type { Play } from './shape.ts'
import type { Character, Person } from './sheet.ts'

/** RDD-47: a point of endurance comes back for each of these. */
const REST = 5 * MINUTE

/** RDD-47: the most that endurance can recover to. */
export function enduranceCeiling(character: Character, settings: Settings): number {
  if (Object.values(character.wounds).some(({ grade, firstAid }) => grade !== 'light' && !firstAid)) return 0
  const { endurance } = maxima(character)
  const share = [1, 1 / 2, settings.twoSeriousCap === 'zero' ? 0 : 1 / 4][woundsOf(character, 'serious').length] ?? 0
  const critical = woundsOf(character, 'critical').length > 0 ? 1 : endurance
  const privation = character.kind === 'person' ? character.privation : 0
  return Math.max(
    0,
    Math.min(endurance - 2 * lifeLost(character), endurance - privation, Math.floor(endurance * share), critical),
  )
}

/** RDD-49, RDD-51, RDD-52: the time between life rolls, if any wound calls for them. */
function lifeRollInterval(character: Character): number | undefined {
  const threshold = thresholdOf(character)
  const serious = woundsOf(character, 'serious')
  if (woundsOf(character, 'critical').some(({ firstAid }) => !firstAid)) return ROUND
  if (character.endurance === 0 && serious.some(({ firstAid }) => !firstAid)) return Math.max(ROUND, threshold * MINUTE)
  if (serious.some(({ firstAid, fullCare }) => firstAid && !fullCare)) return Math.max(ROUND, threshold * HOUR)
  return undefined
}

/** A wound bleeds, or calls for life rolls now or once its first aid lapses. */
export function isDying({ timers, wounds }: Character): boolean {
  return (
    timers.lifeRoll !== undefined ||
    Object.values(wounds).some(({ bleedsAt, aidLapsesAt }) => (bleedsAt ?? aidLapsesAt) !== undefined)
  )
}

/** Starts a timer that should run and does not yet; clears one that should not. */
function keep<K extends string>(holder: { [P in K]?: number }, timer: K, runs: boolean, at: number): void {
  if (runs) holder[timer] ??= at
  else delete holder[timer]
}

function scheduleWounds(character: Character, now: number): void {
  const { timers, dead } = character
  // RDD-56: an enchanted sleep stops bleeding and life rolls.
  const isStill = dead || timers.wake !== undefined
  for (const wound of Object.values(character.wounds)) {
    const { grade, firstAid, fullCare } = wound
    keep(
      wound,
      'bleedsAt',
      !isStill && grade === 'serious' && !firstAid && character.endurance > 0,
      nextRoundsUpkeep(now),
    )
    keep(
      wound,
      'aidLapsesAt',
      !dead && grade === 'critical' && firstAid && !fullCare,
      now + thresholdOf(character) * HOUR,
    )
  }
  const interval = isStill ? undefined : lifeRollInterval(character)
  if (interval === undefined) delete timers.lifeRoll
  else if (timers.lifeRoll?.interval !== interval) {
    timers.lifeRoll = { interval, at: interval === ROUND ? nextRoundsUpkeep(now) : now + interval }
  }
}

function scheduleTask(character: Character, now: number, isUp: boolean): void {
  const { timers, routine } = character
  const task = own(character.tasks, routine.task)
  const runs = task !== undefined && isUp && routine.activity === 'task'
  if (task && !runs && timers.task !== undefined) task.left = timers.task - now
  keep(timers, 'task', runs, now + (task?.left ?? task?.period ?? 0))
  if (task && runs) delete task.left
}

/** Brings a character's timers in line with their state. Call it after anything that changes either. */
export function schedule(play: Play, character: Character): void {
  const { now } = play.clock
  const { timers, routine, asleep, dead } = character
  const isUp = isConscious(character) && !asleep
  const restCeiling = Math.min(Math.floor(maxima(character).endurance / 2), enduranceCeiling(character, play.settings))
  if (!isUp || character.stunnedUntil > now) endVisit(play, character)
  if (dead) delete timers.wake
  scheduleWounds(character, now)
  scheduleTask(character, now, isUp)
  keep(timers, 'rest', !dead && (!isUp || routine.activity === 'rest') && character.endurance < restCeiling, now + REST)
  keep(timers, 'sleep', !dead && asleep !== null, now + HOUR)
  keep(timers, 'toil', isUp && (routine.activity === 'march' || routine.activity === 'work'), now + HOUR)
  keep(
    timers,
    'bed',
    !dead && !asleep && routine.sleepsAtNight && !isEntity(character),
    isNight(now) ? now + REST : nightfall(now),
  )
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
  character.asleep = null
  if (character.routine.activity === 'sleep') character.routine.activity = 'rest'
  delete character.timers.rest
  if (isNight(play.clock.now)) delete character.timers.bed
  schedule(play, character)
}

/** Empties a hand whose weapon is gone, dropped or broken. */
export function settleHands({ hands, weapons }: Person): void {
  for (const hand of ['main', 'off'] as const) {
    const weapon = own(weapons, hands[hand])
    if (!weapon || weapon.dropped || isBroken(weapon)) hands[hand] = null
  }
  const main = own(weapons, hands.main)
  hands.both = main !== undefined && main.twoHands !== null && (hands.both || main.oneHand === null)
  const isFull = hands.both || main?.ranged?.skill === 'bow' || main?.ranged?.skill === 'crossbow'
  if (isFull || hands.off === hands.main) hands.off = null
}

/** Moves life, endurance and luck along with their maxima. */
export function settleMaxima(character: Character): void {
  const { life, endurance } = maxima(character)
  const luck = character.kind === 'person' ? character.characteristics.luck : 0
  const deathAt = -Math.floor(thresholdOf(character)) - 1
  const { full } = character
  character.life = clamp(character.life + life - full.life, deathAt, life)
  if (character.endurance > 0)
    character.endurance = clamp(character.endurance + endurance - full.endurance, 1, endurance)
  if (character.life === deathAt) character.dead = true
  if (character.kind === 'person') {
    character.luckPoints = clamp(character.luckPoints + luck - full.luck, 0, luck)
    character.fatigue = Math.min(character.fatigue, 2 * endurance)
  }
  character.full = { life, endurance, luck }
}

/** Puts a character in order after an edit or an import. */
export function settle(play: Play, character: Character): void {
  settleMaxima(character)
  if (character.kind === 'person') {
    const { halfDream } = character
    settleHands(character)
    character.tipsy ||= character.drunkenness < 0
    if (halfDream.lost) halfDream.cell = null
    if (!character.highDreamer) endVisit(play, character)
  } else if (isEntity(character) && character.endurance === 0) character.dead = true
  reviewSleep(play, character)
}
