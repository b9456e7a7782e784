import type { Upgrade } from '../../engine/upgrade.ts'

/** The `published` preset of version 1. */
const firstPublished = [
  'd20Inclusive',
  'luckRecovery',
  'initiativeTiers',
  'publishedParticulars',
  'generousSleep',
  'dailyHealingRetry',
  'freeDespair',
]

export const upgrades: readonly Upgrade[] = [
  {
    settings(settings) {
      // RDD-66: a campaign that took that preset goes on counting dawns.
      if (firstPublished.every((name) => settings[name] === true)) settings.healingByDawns ??= true
    },
  },
]
