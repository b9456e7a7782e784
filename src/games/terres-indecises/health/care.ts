import type { Id } from '../../../engine/state.ts'
import { DAY, dayOf } from '../../../engine/time/calendar.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { asNextAction, atDifficulty, dropCarried, judge, rollRank, type Test, testOf } from '../checks/checks.ts'
import type { Difficulty } from '../checks/success.ts'
import { type Character, isConscious, type PhysicalState, states, stepOf } from '../sheet/sheet.ts'
import { timeline } from '../time/timeline.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'
import { heal, settle } from './health.ts'
import { mendsAt } from './recovery.ts'

export function careDifficulty(state: PhysicalState): Difficulty {
  return stepOf({ state }) >= states.indexOf('broken') ? 'hard' : 'normal'
}

/** IND-45 */
export function careTest(context: Context, healer: Character, state: PhysicalState, modifier = 0): Test {
  const test = testOf(context, healer, { characteristic: 'wits', skill: 'care' }, modifier)
  return asNextAction(atDifficulty({ ...test, rule: 'IND-45' }, careDifficulty(state)), healer)
}

/** Those who are awake, the best first. */
export function healersAmong(context: Context, characters: readonly Character[]): Character[] {
  const skill = (healer: Character): number => careTest(context, healer, 'wounded').level
  return characters.filter(isConscious).sort((a, b) => skill(b) - skill(a))
}

/** IND-45: a failure also uses up the patient's care for the day. */
export function tend(play: Play, healer: Character, patient: Character, modifier = 0): void {
  patient.caredOn = dayOf(play.clock.now)
  const about = { who: healer.id, target: patient.id, alone: healer === patient }
  const difficulty = word(`difficulty.${careDifficulty(patient.state)}`)
  play.report({ type: 'tends', ...about, difficulty, rule: 'IND-45' })
  const test = careTest(play, healer, patient.state, modifier)
  dropCarried(healer)
  const rank = rollRank(play, test)
  if (judge(play, test, rank)) heal(play, patient, rank >= 5 ? 2 : 1, 'IND-45')
}

/**
 * IND-44, IND-45: puts a living patient to rest, tended each day by the healer if there is one, and gives the seconds
 * until they are fit. It spends neither Destin nor potions, and there must be no fight.
 */
export function convalesce(play: Play, who: Id, healerId?: Id): number {
  const patient = play.character(who)
  const healer = healerId === undefined ? undefined : play.character(healerId)
  const start = play.clock.now
  Object.assign(patient, { activity: 'rest', knockedOut: false })
  settle(play, patient)
  for (;;) {
    const today = dayOf(play.clock.now)
    if (healer && isConscious(healer) && patient.state !== 'fit' && patient.caredOn !== today)
      tend(play, healer, patient)
    const next = mendsAt(play, patient)
    if (next === undefined) return play.clock.now - start
    passTime(play, timeline, Math.min(next, (today + 1) * DAY))
  }
}
