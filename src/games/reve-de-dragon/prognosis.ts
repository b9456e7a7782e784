import { best } from '../../engine/data.ts'
import type { Context } from '../../engine/play.ts'
import type { Entities, Id } from '../../engine/state.ts'
import { passTime, passTimeOrHalt } from '../../engine/time.ts'
import { canAct, lifeLost } from './body.ts'
import { DAY, dayOf, ROUND } from './calendar.ts'
import { applyHerb, careCheck, fullCareTime, giveFirstAid, giveFullCare, gravity, herbsOf } from './care.ts'
import { type Play, worldSchema } from './shape.ts'
import type { Character, Wound } from './sheet.ts'
import { timeline } from './timeline.ts'
import { settle } from './timers.ts'

/** In days. */
export const horizon = 120
/** A healer who has made this many checks in a row gives up until something changes. */
const mostChecks = 60

/** The patient and the healer, resting and fed. Their nights are left out: sleep heals no wound, and is slow to play. */
export function sickroom({ clock, settings, content }: Context, characters: readonly Character[]): Entities {
  const routine = { activity: 'rest', sleepsAtNight: false, diet: 'provided' }
  return new Map<string, unknown>([
    ...Object.entries({ clock, settings, content, world: worldSchema.parse({ day: dayOf(clock.now) }) }),
    ...characters.map(
      (each) => [`character:${each.id}`, { ...each, routine: { ...each.routine, ...routine } }] as const,
    ),
  ])
}

/** Whatever bleeds comes first, then the gravest wound. */
function urgency({ grade, firstAid }: Wound): number {
  return gravity[grade] + (grade !== 'light' && !firstAid ? 10 : 0)
}

/** RDD-53, RDD-54: first aid, full care and the best herb at hand, for every wound that can take them. */
function nurse(play: Play, healer: Character, patient: Character): void {
  for (let checks = 0; checks < mostChecks; checks++) {
    const wound = best(
      Object.values(patient.wounds).filter(({ firstAid, careBonus }) => !firstAid || careBonus === null),
      urgency,
    )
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

/** RDD-49 to RDD-57, played in a `sickroom`: the days until no wound, ailment or lost life is left. */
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
    if (day - first >= horizon) return 'lasting'
    passTimeOrHalt(play, timeline, (day + 1) * DAY)
  }
}
