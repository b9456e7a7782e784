import type { Id } from '../../../engine/state.ts'
import { handsOf } from '../gear/hands.ts'
import type { Context } from '../types.ts'
import { type Character, type Status, woundCount } from './sheet.ts'

/** What anyone can see of a character. */
export interface Look {
  status: Status
  wounds: number
  weapon: Id | null
  guard: Id | null
  armour: Id | null
  burning: boolean
}

export function lookOf(character: Character, context: Context): Look {
  const { weapon, guard } = handsOf(context, character)
  const { status, equipment, fire } = character
  return { status, wounds: woundCount(character), weapon, guard, armour: equipment.armour, burning: fire !== null }
}
