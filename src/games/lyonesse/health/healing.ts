import { allowAction, check, circumstances, reportVerdict } from '../checks/checks.ts'
import { allowPoints } from '../checks/resources.ts'
import { aptitudeName, currentRank, practises, type Rated, rated } from '../sheet/aptitudes.ts'
import { dieName, throwDie } from '../sheet/ladder.ts'
import { raiseDice } from '../sheet/progress.ts'
import { type Character, isVeiled, woundCount } from '../sheet/sheet.ts'
import { DAY } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse, word } from '../words.ts'

export function woundTotal({ wounds }: Character): number {
  return Object.values(wounds).reduce((total, { value }) => total + value, 0)
}

/** LYO-36, LYO-38: for someone wounded since healing was last rolled, and now out of the fire. */
export function beginHealing(play: Play, character: Character, automatic = false): void {
  if (character.healing || character.fire || character.status === 'dead' || woundCount(character) === 0) return
  const rank = currentRank(play, character, 'resistance')
  const label = word('roll.healing', { what: aptitudeName(play, 'resistance'), die: dieName(play, rank) })
  const spec = { by: character.id, for: 'healing', rule: 'LYO-36', label, automatic, secret: isVeiled(character) }
  const roll = throwDie(play, rank, spec)
  const total = woundTotal(character)
  const days = Math.max(1, 10 - roll + total)
  const latest = Object.values(character.wounds).reduce((time, { at }) => Math.max(time, at ?? play.clock.now), 0)
  character.healing = { days, endsAt: latest + days * DAY, careTried: false }
  play.report({ type: 'convalesces', who: character.id, days, roll, total, rule: 'LYO-36' })
}

/** What follows a roll or a hazard at once, but in a fight waits for the round or the fight to end. */
export function raiseAndHeal(play: Play, character: Character): void {
  if (play.fightOf(character.id)) return
  raiseDice(play, character)
  beginHealing(play, character)
}

/** LYO-37: settles the pending after-effects, if there are any. */
export function fixAfterEffects(play: Play, character: Character, count = woundTotal(character)): void {
  if (character.afterEffectsPending === null) return
  character.afterEffectsPending = null
  character.afterEffectsOwed += count
  if (count > 0) play.report({ type: 'afterEffectsSet', who: character.id, count, rule: 'LYO-37' })
  else play.report({ type: 'afterEffectsAverted', who: character.id, rule: 'LYO-37' })
}

/** LYO-36: all ranks return together. */
export function heal(play: Play, character: Character): void {
  fixAfterEffects(play, character)
  character.wounds = {}
  character.healing = null
  play.report({ type: 'healed', who: character.id, rule: 'LYO-36' })
}

/** LYO-37: care, or a physician's trade if that is better. */
export function careOf(context: Context, carer: Character): Rated {
  const [care, trade] = [rated(context, carer, 'care'), rated(context, carer, 'trade')]
  return practises(context, carer, 'physician') && trade.rank >= care.rank ? trade : care
}

export interface Effort {
  points: number
  modifier: number
}

/** LYO-37 */
export function treat(play: Play, carer: Character, patient: Character, { points, modifier }: Effort): number {
  if (woundCount(patient) === 0) refuse('notWounded', { name: patient.name })
  const healing = patient.healing ?? refuse('stillInDanger', { name: patient.name })
  if (healing.careTried) refuse('careTried', { name: patient.name })
  const roll = careOf(play, carer)
  allowAction(play, carer, roll)
  allowPoints(play, carer, roll, points)
  play.report({ type: 'treats', who: carer.id, target: patient.id, rule: 'LYO-37' })
  const difficulty = woundTotal(patient)
  const attempt = { ...roll, for: 'care', rule: 'LYO-37', modifiers: circumstances(modifier), points }
  const margin = check(play, carer, { ...attempt, kind: 'care', difficulty, hidesDifficulty: isVeiled(patient) })
  reportVerdict(play, carer.id, margin)
  healing.careTried = true
  fixAfterEffects(play, patient, Math.max(0, -margin))
  const days = Math.min(margin, Math.floor(healing.days / 2))
  if (days > 0) {
    healing.endsAt -= days * DAY
    play.report({ type: 'healingShortened', who: patient.id, days, rule: 'LYO-37' })
  }
  if (healing.endsAt <= play.clock.now) heal(play, patient)
  return margin
}
