import { own } from '../../../engine/data.ts'
import { type Context, d } from '../../../engine/play.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { attempt } from '../checks/attempts.ts'
import { checkOf, rollCheck } from '../checks/checks.ts'
import { figureOf, modifier } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import { remedyList } from '../gear/wares.ts'
import { isEntity } from '../sheet/body.ts'
import type { Affliction, Character } from '../sheet/sheet.ts'
import { secondsIn } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { type Ailment, ailmentList } from './ailment-list.ts'
import { constitutionCheck } from './healing.ts'
import { loseEndurance, loseLife } from './vitals.ts'

/** A player is not sent the GM's own list, so the sheet keeps the name. */
export function afflictionName(context: Context, id: Id, { name }: Affliction): Label {
  return name === null ? ailmentList.label(context, id) : { text: name }
}

export function afflict(play: Play, victim: Character, id: Id): void {
  const ailment = requireEntry(play, ailmentList, id)
  if (isEntity(victim)) refuse('isAnEntity', { name: victim.name })
  const { name = null } = ailment
  victim.ailments[id] ??= { name, at: play.clock.now + secondsIn(ailment), dose: null, remedies: null }
  play.report({ type: 'afflicted', who: victim.id, ailment: ailmentList.label(play, id), rule: 'RDD-57' })
}

function harm(play: Play, victim: Character, { damage, sides, harms }: Ailment, times: number): void {
  const spec = { by: victim.id, for: 'ailmentDamage', rule: 'RDD-57', minor: true }
  const amount = times * (sides === null ? damage : play.roll(d(sides, damage), spec))
  if (harms === 'life') loseLife(play, victim, amount, 'RDD-57')
  else loseEndurance(play, victim, amount, 'RDD-57')
}

/** RDD-57: the check of the first ailment whose period is up. */
export function sufferAilment(play: Play, victim: Character): void {
  const { now } = play.clock
  const [id, affliction] = Object.entries(victim.ailments).find(([, { at }]) => at <= now) ?? []
  if (!id || !affliction) return
  const ailment = ailmentList.get(play, id)
  const name = afflictionName(play, id, affliction)
  if (!ailment) {
    // It came on a sheet from another campaign, and has no figures here: it only keeps life from coming back.
    delete victim.ailments[id]
    victim.ailing = true
    return
  }
  const { dose } = affliction
  Object.assign(affliction, { at: now + secondsIn(ailment), dose: null })
  const modifiers = [modifier(-ailment.malignity, 'malignity', 'RDD-57'), modifier(dose ?? 0, 'remedy', 'RDD-57')]
  const outcome = rollCheck(play, constitutionCheck(play, victim, 'ailment', 'RDD-57', modifiers))
  if (outcome === 'particular' || (dose !== null && isSuccess(outcome))) {
    delete victim.ailments[id]
    play.report({ type: 'cured', who: victim.id, ailment: name, rule: 'RDD-57' })
  } else if (!isSuccess(outcome)) harm(play, victim, ailment, outcome === 'total-failure' ? 2 : 1)
}

/** RDD-57: one check for each ailment whose remedies are not known yet. */
export function diagnose(play: Play, doctor: Character, patient: Character): void {
  const unknown = Object.entries(patient.ailments).filter(([, { remedies }]) => remedies === null)
  if (unknown.length === 0) play.report({ type: 'nothingFound', who: doctor.id })
  for (const [id, affliction] of unknown) {
    const { difficulty = 0, remedies = {} } = ailmentList.get(play, id) ?? {}
    const check = checkOf(doctor, play.clock.now, {
      for: 'diagnosis',
      rule: 'RDD-57',
      score: 'intellect',
      skill: 'medicine',
      modifiers: [figureOf(patient.id, difficulty, 'difficulty', 'RDD-57')],
    })
    if (!isSuccess(attempt(play, doctor, { ...check, decisive: true }))) continue
    affliction.remedies = { ...remedies }
    const list = Object.keys(remedies).map((remedy) => remedyList.label(play, remedy))
    const ailment = afflictionName(play, id, affliction)
    play.report({ type: 'diagnosed', who: doctor.id, ailment, count: list.length, remedies: { list }, rule: 'RDD-57' })
  }
}

/** RDD-57: it serves against every ailment that lists it. Of two doses, the better counts. */
export function dose(play: Play, patient: Character, remedy: Id): void {
  for (const [id, affliction] of Object.entries(patient.ailments)) {
    const bonus = own(ailmentList.get(play, id)?.remedies ?? {}, remedy)
    if (bonus !== undefined) affliction.dose = Math.max(affliction.dose ?? 0, bonus)
  }
}
