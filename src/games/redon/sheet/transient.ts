import type { Character } from './sheet.ts'

export const transient: readonly (keyof Character)[] = [
  'life',
  'temporaryDamage',
  'dead',
  'unconscious',
  'diesAt',
  'stable',
  'conditions',
  'wounds',
  'arrows',
  'afflictions',
  'tending',
  'daily',
  'sprints',
  'routine',
  'ordeals',
  'timers',
]
