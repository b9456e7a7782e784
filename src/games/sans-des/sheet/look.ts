import type { Label } from '../../../engine/words/label.ts'
import { belongingLabel } from '../gear/gear.ts'
import { type Health, healthOf } from '../health/vitals.ts'
import type { Context } from '../types.ts'
import { armInHand, profileOf, wornBy } from './profile.ts'
import type { Character } from './sheet.ts'

export interface Look {
  health: Health
  exhausted: boolean
  airless: boolean
  /** The weapon in hand, then what is worn. */
  gear: Label[]
}

export function lookOf(character: Character, context: Context): Look {
  const profile = profileOf(context, character)
  const gear = [armInHand(profile), ...wornBy(profile)].map(({ belonging }) => belongingLabel(context, belonging))
  return { health: healthOf(character), exhausted: character.exhausted, airless: character.airless !== null, gear }
}

export function isOut({ health }: Look): boolean {
  return health === 'unconscious' || health === 'dying' || health === 'dead'
}
