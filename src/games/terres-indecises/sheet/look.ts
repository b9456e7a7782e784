import type { Label } from '../../../engine/words/label.ts'
import type { Suit } from '../content/armour.ts'
import { weaponLabel, weaponNamed } from '../gear/arms.ts'
import type { Context } from '../types.ts'
import type { Character, PhysicalState } from './sheet.ts'

/** What anyone can tell by looking. */
export interface Look {
  state: PhysicalState
  knockedOut: boolean
  dead: boolean
  armour: Suit
  wielded: Label | null
  /** IND-45: the day of the last care received. */
  caredOn: number | null
}

export function lookOf(character: Character, context: Context): Look {
  const { state, knockedOut, dead, armour, caredOn } = character
  const held = weaponNamed(character, character.wielded)
  return { state, knockedOut, dead, armour, caredOn, wielded: held ? weaponLabel(context, held) : null }
}
