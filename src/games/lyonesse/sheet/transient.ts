import type { Character } from './sheet.ts'

export const transient: readonly (keyof Character)[] = [
  'birthday',
  'pool',
  'study',
  'disarmed',
  'status',
  'outUntil',
  'wounds',
  'healing',
  'afterEffectsPending',
  'afterEffectsOwed',
  'fire',
  'breath',
  'poisons',
]
