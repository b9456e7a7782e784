import { step } from '../../../engine/time/timeline.ts'
import type { Character } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
import { foresee } from '../time/foresight.ts'
import { timeline } from '../time/timeline.ts'
import type { Context, Play } from '../types.ts'
import { begin, healthOf, isDying, isStanding } from './vitals.ts'

/** Times are in seconds from now. */
export type Prognosis =
  /** `awake` is when they are on their feet for good. */
  { fate: 'heals'; awake: number; whole: number } | { fate: 'dying'; after: number }

/** Care ends whatever harms the patient, and tends them if they are dying. */
function careFor(play: Play, patient: Character): void {
  if (patient.airless || (isDying(patient) && !patient.tended)) begin(play, patient, 'resting')
  Object.assign(patient, { airless: null, effects: {}, tended: isDying(patient) })
}

/** SAN-30: what becomes of a living character who rests from now on. */
export function prognosisOf(context: Context, character: Character, isCaredFor: boolean): Prognosis {
  const start = context.clock.now
  const times = { awake: 0, whole: 0, after: 0 }
  let fate: Prognosis['fate'] = 'heals'
  foresee(context, [character], undefined, (play) => {
    const patient = play.character(character.id)
    if (patient.activity !== 'resting') begin(play, patient, 'resting')
    if (isCaredFor) careFor(play, patient)
    for (;;) {
      const [wasUp, wasDying, wasWhole] = [isStanding(patient), isDying(patient), healthOf(patient) === 'unhurt']
      if (step(play, timeline, start + calendar.longestAdvance) === 'arrived') break
      const elapsed = play.clock.now - start
      if (!wasUp) times.awake = elapsed
      if (!wasWhole) times.whole = elapsed
      if (!wasDying) times.after = elapsed
    }
    if (isDying(patient)) fate = 'dying'
  })
  return fate === 'heals' ? { fate, awake: times.awake, whole: times.whole } : { fate, after: times.after }
}
