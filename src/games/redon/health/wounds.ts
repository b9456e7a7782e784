import { d } from '../../../engine/play.ts'
import { befalls, rollsBy } from '../checks/checks.ts'
import { cures, rowOf } from '../content/tables.ts'
import { woundName, woundRules } from '../sheet/scores.ts'
import { type Character, type Limb, limbs, type Wound, type WoundKind, woundSchema } from '../sheet/sheet.ts'
import { DAY, HOUR } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { review } from './vitals.ts'

/** A head trauma is cured like a fracture. A severed limb is not cured at all. */
export function cureOf(context: Context, kind: WoundKind): ReturnType<typeof cures.get> {
  return kind === 'severedLimb' ? undefined : rowOf(cures, context, kind === 'headTrauma' ? 'fracture' : kind)
}

/** RED-78 to RED-82 */
export function maim(play: Play, character: Character, kind: WoundKind, limb: Limb): void {
  const { now } = play.clock
  const wound = woundSchema.parse({ kind, location: kind === 'headTrauma' ? 'head' : limb })
  const cure = cureOf(play, kind)
  if (cure) wound.healsAt = now + cure.days * DAY
  else wound.bleedsAt = now + play.settings.roundSeconds
  if (kind === 'headTrauma') {
    wound.coma = befalls(play, 60, rollsBy(character.id, 'coma', 'RED-78'))
    wound.killsAt = now + play.roll(d(6), rollsBy(character.id, 'daysToLive', 'RED-78')) * DAY
  }
  character.wounds[play.newId()] = wound
  play.report({ type: 'maimed', who: character.id, what: woundName(wound), rule: woundRules[kind] })
  review(play, character)
}

/** A limb not yet taken. Rerolling repeats would have no bound, and comes to the same as a smaller die. */
export function rollLimb(play: Play, character: Character, taken: readonly Limb[] = []): Limb {
  const left = limbs.filter((limb) => !taken.includes(limb))
  const face =
    left.length > 1 ? play.roll(d(left.length), { ...rollsBy(character.id, 'location', 'RED-78'), minor: true }) : 1
  return left[face - 1] ?? 'favouredArm'
}

/** RED-78, by the highest face of the D10. With `more`, it breaks 1D3 limbs and that many more. */
export const criticalWounds: { to: number; kind: WoundKind; more?: number }[] = [
  { to: 3, kind: 'strain' },
  { to: 5, kind: 'sprain' },
  { to: 7, kind: 'fracture' },
  { to: 8, kind: 'fracture', more: 0 },
  { to: 9, kind: 'fracture', more: 1 },
  { to: 10, kind: 'headTrauma' },
]

export function rollCriticalWound(play: Play, character: Character): void {
  const face = play.roll(d(10), rollsBy(character.id, 'criticalWound', 'RED-78'))
  const { kind = 'strain', more } = criticalWounds.find(({ to }) => face <= to) ?? {}
  if (kind === 'headTrauma') {
    maim(play, character, 'headTrauma', 'favouredArm')
    return
  }
  const count = more === undefined ? 1 : play.roll(d(3), rollsBy(character.id, 'brokenLimbs', 'RED-78')) + more
  const taken: Limb[] = []
  while (taken.length < count) taken.push(rollLimb(play, character, taken))
  for (const limb of taken) maim(play, character, kind, limb)
}

export function mend(play: Play, character: Character, id: string, wound: Wound): void {
  delete character.wounds[id]
  play.report({ type: 'mended', who: character.id, what: woundName(wound), rule: woundRules[wound.kind] })
}

/** RED-81: a bone knits only after some hours of full rest. */
export function convalesce(play: Play, character: Character, wound: Wound, dice: number): void {
  const hours = play.roll(d(6, dice), rollsBy(character.id, 'restHours', 'RED-81'))
  Object.assign(wound, { restLeft: hours * HOUR, mendsAt: null })
  play.report({ type: 'convalescent', who: character.id, hours, rule: 'RED-81' })
}

/** RED-79 to RED-81: a cure needs both its checks and its Balsamon. */
export function concludeCure(play: Play, character: Character, id: string, wound: Wound): void {
  const cure = cureOf(play, wound.kind)
  if (!cure || !wound.balsamon || wound.checks < cure.checks || wound.restLeft !== null) return
  if (wound.kind === 'strain' || wound.kind === 'sprain') mend(play, character, id, wound)
  else convalesce(play, character, wound, 2)
}
