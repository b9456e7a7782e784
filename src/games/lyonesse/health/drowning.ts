import { allowAction, check, circumstances, reportVerdict } from '../checks/checks.ts'
import { rollDestiny } from '../checks/destiny.ts'
import { allowPoints } from '../checks/resources.ts'
import { practises, type Rated, rated } from '../sheet/aptitudes.ts'
import type { Breath, Character } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { doubled } from './hazards.ts'
import { careOf, type Effort } from './healing.ts'
import { kill, putOut, stopMemorising } from './status.ts'
import { undergo } from './wounds.ts'

// LYO-44
const rule = 'LYO-44'
const LAST_GASP = 30

/** The difficulty of the latest test. */
export function drowningDifficulty({ tests }: Breath): number {
  return doubled(Math.max(1, tests))
}

/** The time left to breathe, or to be rescued, includes its last second. */
export function breathDue({ stage, at }: Breath): number {
  return stage === 'holding' ? at : at + 1
}

export function holdBreath(play: Play, victim: Character, underWater: boolean, trapped: boolean): void {
  if (victim.breath) refuse('alreadyAirless', { name: victim.name })
  victim.breath = { underWater, trapped, stage: 'holding', tests: 0, at: play.clock.now + MINUTE }
  play.report({ type: 'airless', who: victim.id, underWater, rule })
}

export function breathe(play: Play, victim: Character): void {
  const wasUnconscious = victim.breath?.stage === 'unconscious'
  victim.breath = null
  play.report({ type: 'breathes', who: victim.id, rule })
  if (!wasUnconscious) return
  victim.status = 'outOfAction'
  putOut(play, victim, rule)
}

function suffocate(play: Play, victim: Character): void {
  if (!kill(play, victim, rule)) breathe(play, victim)
}

function passOut(play: Play, victim: Character, breath: Breath, since: number): void {
  victim.status = 'unconscious'
  victim.outUntil = null
  stopMemorising(victim)
  breath.stage = 'unconscious'
  breath.at = since + MINUTE
  play.report({ type: 'passedOut', who: victim.id, rule })
}

function comesUp(play: Play, victim: Character): boolean {
  const suggested = { id: 'breathe', label: word('option.breathe') }
  const options = [suggested, { id: 'holdOn', label: word('option.holdOn') }]
  return play.ask(victim.id, { for: 'breath', rule, options, suggested }).choice.id === 'breathe'
}

function testBreath(play: Play, victim: Character, breath: Breath): void {
  const { now } = play.clock
  breath.tests++
  breath.at = now + MINUTE
  play.report({ type: 'holdsBreath', who: victim.id, minutes: breath.tests, rule })
  const { outcome } = undergo(play, victim, { rule, difficulty: drowningDifficulty(breath) }, false)
  reportVerdict(play, victim.id, outcome === 'unhurt' ? 1 : 0)
  if (outcome === 'unhurt') return
  if (victim.status !== 'active') suffocate(play, victim)
  else if (!breath.trapped && comesUp(play, victim)) breathe(play, victim)
  else if (rollDestiny(play, victim) !== 'blank') passOut(play, victim, breath, now)
  else {
    breath.stage = 'gasping'
    breath.at = now + LAST_GASP
    play.report({ type: 'gasps', who: victim.id, rule })
  }
}

export function lackAir(play: Play, victim: Character): void {
  const { breath } = victim
  if (breath?.stage === 'holding') testBreath(play, victim, breath)
  else if (breath?.stage === 'gasping') passOut(play, victim, breath, breath.at)
  else suffocate(play, victim)
}

/** Nothing for someone who is no sailor, when the victim is under water. */
export function rescueOf(
  context: Context,
  rescuer: Character,
  { underWater }: Pick<Breath, 'underWater'>,
): Rated | undefined {
  if (!underWater) return careOf(context, rescuer)
  return practises(context, rescuer, 'sailor') ? rated(context, rescuer, 'trade') : undefined
}

/** Brings the victim up and tries, once, to revive them. */
export function rescue(play: Play, rescuer: Character, victim: Character, { points, modifier }: Effort): number {
  const { breath } = victim
  if (breath?.stage !== 'unconscious') refuse('needsNoRescue', { name: victim.name })
  const roll = rescueOf(play, rescuer, breath) ?? refuse('notASailor', { name: rescuer.name })
  allowAction(play, rescuer, roll)
  allowPoints(play, rescuer, roll, points)
  play.report({ type: 'rescues', who: rescuer.id, target: victim.id, rule })
  const attempt = { ...roll, for: 'rescue', rule, modifiers: circumstances(modifier), points, tense: true }
  const margin = check(play, rescuer, { ...attempt, kind: 'care', difficulty: drowningDifficulty(breath) })
  reportVerdict(play, rescuer.id, margin)
  if (margin > 0) breathe(play, victim)
  else suffocate(play, victim)
  return margin
}
