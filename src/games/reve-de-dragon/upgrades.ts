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
      // RDD-74: marks were not drawn then, and an old scene's list of dice has no face for that draw.
      settings.drawMarks ??= false
      // RDD-66: a campaign that took that preset goes on counting dawns.
      if (firstPublished.every((name) => settings[name] === true)) settings.healingByDawns ??= true
    },
  },
]
