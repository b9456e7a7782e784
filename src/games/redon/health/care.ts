import { own } from '../../../engine/data.ts'
import { d, type Modifier } from '../../../engine/play.ts'
import { type Check, passes, qualityCheck, rollsBy } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { skillCheck } from '../checks/skills.ts'
import type { RuleId } from '../reference/origins.ts'
import { woundRules } from '../sheet/scores.ts'
import type { Character, Wound } from '../sheet/sheet.ts'
import { HOUR, MINUTE } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse } from '../words.ts'
import { heal, hurt, review, stabilise } from './vitals.ts'
import { concludeCure, convalesce, cureOf } from './wounds.ts'

/** RED-20, by degree. */
export const firstAidLife = [2, 3, 4, 5, 7]

/** RED-20: five full minutes. */
export const careSeconds = 5 * MINUTE

export interface Care {
  healer: Character
  patient: Character
  untrained?: boolean
}

/** RED-20 */
export function aidCheck(context: Context, care: Care, rule: RuleId, more: Modifier[] = []): Check {
  const { healer, patient, untrained } = care
  const modifiers = [modifier(healer.id === patient.id ? -2 : 0, 'onOneself', 'RED-20'), ...more]
  return skillCheck(context, healer, 'firstAid', { for: 'firstAid', rule, modifiers, decisive: true }, untrained)
}

/** RED-78: any successful care will do. */
function avertDeath(play: Play, patient: Character): void {
  for (const wound of Object.values(patient.wounds)) {
    if (wound.killsAt !== null) play.report({ type: 'outOfDanger', who: patient.id, rule: 'RED-78' })
    wound.killsAt = null
  }
}

/** RED-20; on the dying, RED-92, which restores no life. */
export function giveFirstAid(play: Play, care: Care, isRescue: boolean): void {
  if (!passes(play, aidCheck(play, care, isRescue ? 'RED-92' : 'RED-20'))) return
  avertDeath(play, care.patient)
  stabilise(play, care.patient)
  if (!isRescue) heal(play, care.patient, firstAidLife[(care.healer.skills.firstAid?.degree ?? 1) - 1] ?? 0, 'RED-20')
}

export function woundOf(patient: Character, id: string): Wound {
  return own(patient.wounds, id) ?? refuse('unknownWound')
}

/** RED-78 */
export function refuseIdleCare(context: Context, wound: Wound): void {
  if (wound.bleedsAt !== null || (wound.killsAt !== null && wound.triedAt === null)) return
  if (wound.checks >= (cureOf(context, wound.kind)?.checks ?? 0)) refuse('needsNoCare')
  if (wound.triedAt !== null && context.clock.now < wound.triedAt + HOUR) refuse('oncePerHour')
}

function stanch(play: Play, patient: Character, wound: Wound): void {
  if (wound.bleedsAt !== null) play.report({ type: 'stanched', who: patient.id, rule: 'RED-82' })
  wound.bleedsAt = null
}

/** RED-79 to RED-82: the checks count only if one same healer passes them. */
export function tend(play: Play, care: Care, id: string): void {
  const { healer, patient } = care
  const wound = own(patient.wounds, id)
  if (!wound || !passes(play, aidCheck(play, care, woundRules[wound.kind]))) return
  avertDeath(play, patient)
  stanch(play, patient, wound)
  const cure = cureOf(play, wound.kind)
  if (!cure) return
  const checks = (own(healer.tending, id) ?? 0) + 1
  wound.checks = Math.max(wound.checks, checks)
  if (checks < cure.checks) healer.tending[id] = checks
  else delete healer.tending[id]
  play.report({ type: 'cureAdvanced', who: patient.id, checks, needed: cure.checks, rule: woundRules[wound.kind] })
  concludeCure(play, patient, id, wound)
  review(play, patient)
}

/** The fewest points of Balsamon that do a wound any good. */
export function balsamonNeeded(context: Context, { kind }: Wound): number {
  return cureOf(context, kind)?.balsamon ?? 20
}

/** RED-93; spent on a critical wound, it restores no life (RED-79 to RED-82). */
export function applyBalsamon(play: Play, patient: Character, points: number, id?: string): void {
  avertDeath(play, patient)
  stabilise(play, patient)
  const wound = own(patient.wounds, id)
  if (id === undefined || !wound) {
    heal(play, patient, points, 'RED-93')
    return
  }
  if (points >= balsamonNeeded(play, wound)) {
    wound.balsamon = true
    play.report({ type: 'balsamonHolds', who: patient.id, rule: woundRules[wound.kind] })
    stanch(play, patient, wound)
    if (points >= 90 && (wound.kind === 'fracture' || wound.kind === 'headTrauma')) convalesce(play, patient, wound, 1)
    else concludeCure(play, patient, id, wound)
  } else play.report({ type: 'balsamonTooWeak', who: patient.id, rule: woundRules[wound.kind] })
  review(play, patient)
}

/** RED-83 */
export function arrowCheck(context: Context, care: Care, barbed: boolean, withFirstAid: boolean): Check {
  const modifiers = [modifier(barbed ? -2 : 0, 'barbed', 'RED-83')]
  if (withFirstAid) return aidCheck(context, care, 'RED-83', modifiers)
  return qualityCheck(context, care.healer, 'dexterity', {
    for: 'pullArrow',
    rule: 'RED-83',
    modifiers,
    decisive: true,
  })
}

/** RED-83: it comes out either way. */
export function pullArrow(play: Play, patient: Character, id: string, check: Check): void {
  const isClean = passes(play, check)
  delete patient.arrows[id]
  play.report({ type: 'arrowOut', who: patient.id, rule: 'RED-83' })
  if (!isClean) hurt(play, patient, play.roll(d(4), rollsBy(check.by, 'wounds', 'RED-83')), 'RED-83')
}
