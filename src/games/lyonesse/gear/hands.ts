import type { Id } from '../../../engine/state.ts'
import { weapons } from '../content/arms.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'

export interface Hands {
  /** The weapon that hits, and the hand that it is in. */
  weapon: Id | null
  hand: 'main' | 'off'
  /** The shield or second weapon that defends. */
  guard: Id | null
}

export function isShield(context: Context, weapon: Id | null): boolean {
  return weapon !== null && weapons.get(context, weapon)?.speciality === 'shield'
}

export function canBeKnockedAway(context: Context, weapon: Id | null): boolean {
  return weapon !== null && !weapons.get(context, weapon)?.natural
}

/** LYO-21 to LYO-23 */
export function handsOf(context: Context, { equipment, disarmed }: Character, withShield = false): Hands {
  const main = disarmed.main ? null : equipment.main
  const needsBoth = main !== null && equipment.off !== null && weapons.get(context, main)?.twoHanded
  const off = disarmed.off || needsBoth ? null : equipment.off
  if (main === null || (withShield && isShield(context, off))) return { weapon: off, hand: 'off', guard: null }
  return { weapon: main, hand: 'main', guard: off }
}
