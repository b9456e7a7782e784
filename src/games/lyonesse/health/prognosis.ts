import { best } from '../../../engine/data.ts'
import { contextOf, entitiesOf } from '../../../engine/entities.ts'
import { wouldTend } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { type Character, woundCount } from '../sheet/sheet.ts'
import { DAY, YEAR } from '../time/calendar.ts'
import { nextDues, timeline } from '../time/timeline.ts'
import type { Context, Entities, Play } from '../types.ts'
import { beginHealing, careOf, treat } from './healing.ts'

/** LYO-37: whoever has the best die for it, on the patient's side. */
export function bestCarer(context: Context, patient: Character, others: readonly Character[]): Character | undefined {
  const isAtHand = (other: Character): boolean =>
    other.status === 'active' && wouldTend(other, patient) && careOf(context, other).rank > 0
  return best(others.filter(isAtHand), (other) => careOf(context, other).rank)
}

/** These characters alone, out of any fight, fire or water. */
export function patientEntities(entities: Entities, cast: readonly Character[]): Entities {
  const characters = cast.map((each) => ({ ...each, fire: null, breath: null }))
  return entitiesOf(contextOf(entities), { world: entities.get('world'), characters })
}

/** LYO-36 to LYO-38, LYO-43: the days until every wound has healed. Only a poison can still kill. */
export function convalesce(play: Play, who: Id, carer: Id | undefined): number | 'dead' | 'lasting' {
  const [patient, start] = [play.character(who), play.clock.now]
  beginHealing(play, patient)
  while (patient.status !== 'dead') {
    const helper = carer === undefined ? undefined : play.character(carer)
    if (helper?.status === 'active' && patient.healing?.careTried === false && careOf(play, helper).rank > 0) {
      treat(play, helper, patient, { points: 0, modifier: 0 })
    }
    if (woundCount(patient) + Object.keys(patient.poisons).length === 0)
      return Math.ceil((play.clock.now - start) / DAY)
    const next = nextDues(patient)[0]?.at ?? Infinity
    if (next > start + YEAR) return 'lasting'
    passTime(play, timeline, Math.max(next, play.clock.now))
  }
  return 'dead'
}
