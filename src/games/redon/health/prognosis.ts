import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { isConscious } from '../sheet/look.ts'
import type { Character } from '../sheet/sheet.ts'
import { temporaryTotal } from '../sheet/sheet.ts'
import { calendar, DAY, HOUR } from '../time/calendar.ts'
import { settleWorld, spendTime, timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { arrowCheck, type Care, careSeconds, giveFirstAid, pullArrow, tend } from './care.ts'

/** A severed limb is as whole as it will be, once it has stopped bleeding. */
function isWhole(character: Character): boolean {
  return (
    character.life >= character.baseLife &&
    temporaryTotal(character) + Object.keys({ ...character.arrows, ...character.afflictions }).length === 0 &&
    Object.values(character.wounds).every(({ kind, bleedsAt }) => kind === 'severedLimb' && bleedsAt === null)
  )
}

/** A day's care without magic, the most pressing first (RED-82, RED-92, RED-78, RED-83, RED-20). */
function nurse(play: Play, care: Care): void {
  const { healer, patient } = care
  const isPossible = (): boolean => isConscious(healer) && !patient.dead
  const work = (seconds: number, task: () => void): void => {
    if (isPossible()) spendTime(play, healer, seconds, () => isPossible() && task())
  }
  const wounds = Object.entries(patient.wounds)
  for (const [id, wound] of wounds)
    while (isPossible() && wound.bleedsAt !== null) work(play.settings.roundSeconds, () => tend(play, care, id))
  const rescue = (): void => {
    while (isPossible() && patient.diesAt !== null) work(careSeconds, () => giveFirstAid(play, care, true))
  }
  rescue()
  for (const [id, wound] of wounds)
    while (isPossible() && patient.wounds[id] && wound.killsAt !== null) work(HOUR, () => tend(play, care, id))
  for (const [id, { barbed }] of Object.entries(patient.arrows)) {
    if (isPossible()) pullArrow(play, patient, id, arrowCheck(play, care, barbed, healer.skills.firstAid !== undefined))
    rescue()
  }
  work(careSeconds, () => giveFirstAid(play, care, false))
}

/** RED-93: the days until the patient is whole, resting in shelter with food and water. */
export function convalescence(play: Play, who: Id, healer: Id | undefined): number | 'dead' | 'lasting' {
  const patient = play.character(who)
  const start = play.clock.now
  const comfort = { activity: 'rest', sleepsAtNight: true, sheltered: true, airless: false }
  for (const { routine } of play.characters()) Object.assign(routine, comfort, { waterUntil: null, foodUntil: null })
  play.world.stretch = null
  settleWorld(play)
  for (let day = 1; day * DAY <= calendar.longestAdvance; day++) {
    if (healer) nurse(play, { healer: play.character(healer), patient, untrained: true })
    passTime(play, timeline, start + day * DAY)
    if (patient.dead) return 'dead'
    if (isWhole(patient)) return day
  }
  return 'lasting'
}
