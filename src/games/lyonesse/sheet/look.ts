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
  /** LYO-37: nobody has tried to treat these wounds yet. */
  treatable: boolean
}

export function lookOf(character: Character, context: Context): Look {
  const { weapon, guard } = handsOf(context, character)
  const { status, equipment, fire, healing } = character
  return {
    status,
    wounds: woundCount(character),
    weapon,
    guard,
    armour: equipment.armour,
    burning: fire !== null,
    treatable: healing?.careTried === false,
  }
}
