import { best } from '../../../engine/data.ts'
import { entitiesOf } from '../../../engine/entities.ts'
import type { Context } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime, passTimeOrHalt } from '../../../engine/time/timeline.ts'
import { canAct, lifeLost } from '../sheet/body.ts'
import { settle } from '../sheet/settle.ts'
import type { Character, Wound } from '../sheet/sheet.ts'
import { DAY, dayOf, ROUND } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import { type Entities, type Play, type ReveDeDragon, worldSchema } from '../types.ts'
import { applyHerb, careCheck, fullCareTime, giveFirstAid, giveFullCare, gravity, herbsOf } from './care.ts'

/** In days. */
export const maxDays = 120
/** A healer who has made this many checks in a row gives up until something changes. */
const maxChecks = 60

/** The patient and the healer, resting and fed. Their nights are left out: sleep heals no wound, and is slow to play. */
export function restingState(context: Context<ReveDeDragon>, cast: readonly Character[]): Entities {
  const routine = { activity: 'rest', sleepsAtNight: false, diet: 'provided' } as const
  const characters = cast.map((each) => ({ ...each, routine: { ...each.routine, ...routine } }))
  return entitiesOf(context, { world: worldSchema.parse({ day: dayOf(context.clock.now) }), characters })
}

/** Whatever bleeds comes first, then the gravest wound. */
function urgency({ grade, firstAid }: Wound): number {
  return gravity[grade] + (grade !== 'light' && !firstAid ? 10 : 0)
}

/** RDD-53, RDD-54: first aid, full care and the best herb at hand, for every wound that can take them. */
function nurse(play: Play, healer: Character, patient: Character): void {
  for (let checks = 0; checks < maxChecks; checks++) {
    const waiting = Object.values(patient.wounds).filter(({ firstAid, careBonus }) => !firstAid || careBonus === null)
    const wound = best(waiting, urgency)
    if (!wound) break
    const [treatment, isDressed] = [{ healer, patient, wound }, wound.firstAid]
    const check = careCheck(isDressed ? 'fullCare' : 'firstAid', treatment, play.clock.now)
    passTime(play, timeline, play.clock.now + (isDressed ? fullCareTime(wound) : ROUND))
    if (patient.dead || !canAct(healer)) return
    if (!wound.firstAid) giveFirstAid(play, treatment, check, false)
    else giveFullCare(play, treatment, check, false)
  }
  for (const wound of Object.values(patient.wounds).sort((a, b) => urgency(b) - urgency(a))) {
    const herb = wound.herbBonus === null ? herbsOf(play, [healer, patient]).at(-1) : undefined
    if (herb) applyHerb(play, { healer, patient, wound }, herb.id)
  }
}

/** RDD-49 to RDD-57, played in a `restingState`: the days until no wound, ailment or lost life is left. */
export function convalesce(play: Play, who: Id, healerId: Id | undefined): number | 'dead' | 'lasting' {
  const [patient, healer] = [play.character(who), healerId === undefined ? undefined : play.character(healerId)]
  const first = dayOf(play.clock.now)
  for (const character of play.characters()) settle(play, character)
  for (;;) {
    if (healer && canAct(healer) && !patient.dead) nurse(play, healer, patient)
    const day = dayOf(play.clock.now)
    if (patient.dead) return 'dead'
    if (lifeLost(patient) + Object.keys(patient.wounds).length + Object.keys(patient.ailments).length === 0)
      return day - first
    if (day - first >= maxDays) return 'lasting'
    passTimeOrHalt(play, timeline, (day + 1) * DAY)
  }
}
