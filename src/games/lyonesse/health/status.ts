import { consent } from '../../../engine/rules/house.ts'
import type { Character } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

/** LYO-35 */
export const OUT_OF_ACTION = 15 * MINUTE

export function stopMemorising({ magic }: Character): void {
  if (magic) for (const spell of Object.values(magic.spells)) spell.readyAt = null
}

/** LYO-33, LYO-35. Someone unconscious is worse off, and stays so. */
export function putOut(play: Play, character: Character, rule: string): void {
  if (character.status === 'dead' || character.status === 'unconscious') return
  const until = play.clock.now + OUT_OF_ACTION
  if (character.outUntil === until) return
  character.status = 'outOfAction'
  character.outUntil = until
  stopMemorising(character)
  play.report({ type: 'putOut', who: character.id, rule })
}

export function comeRound(play: Play, character: Character): void {
  character.status = 'active'
  character.outUntil = null
  play.report({ type: 'cameRound', who: character.id, rule: 'LYO-35' })
}

/** Nothing more happens to the dead. */
export function markDead(character: Character): void {
  character.status = 'dead'
  character.outUntil = null
  character.healing = null
  character.afterEffectsPending = null
  character.study = null
  character.fire = null
  character.breath = null
  character.poisons = {}
  stopMemorising(character)
}

/** False if the GM spares them. */
export function kill(play: Play, character: Character, rule: string): boolean {
  if (play.settings.askBeforeDeath && !consent(play, character.id, word('status.dead'), rule)) return false
  markDead(character)
  play.report({ type: 'died', who: character.id, rule })
  return true
}
