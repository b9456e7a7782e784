import { HOUR, MINUTE } from '../../../engine/time/calendar.ts'
import { type Character, maxMana } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { begin, healthOf, isDying, regain, reportChange } from './vitals.ts'

/** SAN-29 */
export const breather = 10 * MINUTE
/** SAN-30: the hours of rest that wounds need. */
export const night = 8

/** The next hour of this rest that will do any good. */
function nextHour(character: Character): number | undefined {
  const { bruises, wounds, mana, hoursRested } = character
  if (bruises > 0 || mana < maxMana(character)) return hoursRested + 1
  return wounds > 0 ? (Math.floor(hoursRested / night) + 1) * night : undefined
}

export function isRecovering(character: Character): boolean {
  const { activity, airless, tended, dead } = character
  return activity === 'resting' && !dead && !airless && (tended || !isDying(character))
}

/** SAN-08, SAN-29, SAN-30 */
export function activityDue(character: Character): { kind: 'winded' | 'breather' | 'rest'; at: number }[] {
  const { since } = character
  if (since === null) return []
  if (character.activity === 'running') {
    return [{ at: since + character.characteristics.endurance * MINUTE, kind: 'winded' }]
  }
  if (!isRecovering(character)) return []
  if (character.exhausted) return [{ at: since + breather, kind: 'breather' }]
  const hours = nextHour(character)
  return hours === undefined ? [] : [{ at: since + hours * HOUR, kind: 'rest' }]
}

export function exhaust(play: Play, character: Character): void {
  character.exhausted = true
  begin(play, character, 'resting')
  play.report({ type: 'exhausted', who: character.id, rule: 'SAN-08' })
}

export function catchBreath(play: Play, character: Character): void {
  character.exhausted = false
  play.report({ type: 'refreshed', who: character.id, rule: 'SAN-29' })
}

export function recover(play: Play, character: Character): void {
  const { constitution, intelligence } = character.characteristics
  const before = healthOf(character)
  character.hoursRested = nextHour(character) ?? character.hoursRested
  if (character.hoursRested % night === 0) regain(play, character, 'wounds', constitution)
  regain(play, character, 'bruises', constitution)
  const amount = Math.min(intelligence, maxMana(character) - character.mana)
  character.mana += amount
  if (amount > 0) play.report({ type: 'manaRegained', who: character.id, rule: 'SAN-30', amount })
  reportChange(play, character, before)
}
