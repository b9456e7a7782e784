import type { Character } from './sheet.ts'

export const transient: readonly (keyof Character)[] = [
  'destiny',
  'state',
  'knockedOut',
  'dead',
  'unaware',
  'nextBonus',
  'nextPenalty',
  'downSince',
  'shock',
  'relapses',
  'surge',
  'activity',
  'rested',
  'restingSince',
  'refill',
  'caredOn',
]
