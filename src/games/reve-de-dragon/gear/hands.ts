import { own } from '../../../engine/data.ts'
import type { Person } from '../sheet/sheet.ts'
import { isBow, isBroken } from './belongings.ts'

/** Empties a hand whose weapon is gone, dropped or broken. */
export function settleHands({ hands, weapons }: Person): void {
  for (const hand of ['main', 'off'] as const) {
    const weapon = own(weapons, hands[hand])
    if (!weapon || weapon.dropped || isBroken(weapon)) hands[hand] = null
  }
  const main = own(weapons, hands.main)
  hands.both = main !== undefined && main.twoHands !== null && (hands.both || main.oneHand === null)
  if (hands.both || isBow(main) || hands.off === hands.main) hands.off = null
}
