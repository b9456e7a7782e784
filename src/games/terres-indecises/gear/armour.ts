import { armours, type DamageType, type Slot, type Suit, slots } from '../content/armour.ts'
import type { Context } from '../types.ts'

/** IND-36 to IND-38: the levels of Initiative and of dodge that a suit costs. */
export function armourPenalty(context: Context, suit: Suit): number {
  return Object.values(suit).reduce((total, kind) => total + (armours.get(context, kind)?.penalty ?? 0), 0)
}

interface Protection {
  reduction: number
  blocks: boolean
}

/** IND-35 to IND-38: all that stands between a blow and a wound. */
export function protectionAt(context: Context, suit: Suit, slot: Slot, damage: DamageType): Protection {
  const kind = suit[slot]
  const piece = kind && damage !== 'other' ? armours.get(context, kind) : undefined
  return { reduction: piece?.reduction ?? 0, blocks: damage === 'slashing' && piece?.blocksSlashing === true }
}

/** IND-46: slashing against full plate. */
export function isProofAgainst(context: Context, suit: Suit, damage: DamageType): boolean {
  return slots.every((slot) => protectionAt(context, suit, slot, damage).blocks)
}
