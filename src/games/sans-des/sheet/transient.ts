import type { Character } from './sheet.ts'

export const transient: readonly (keyof Character)[] = [
  'wounds',
  'bruises',
  'mana',
  'exhausted',
  'tended',
  'dead',
  'activity',
  'since',
  'hoursRested',
  'airless',
  'effects',
  'conditions',
]
