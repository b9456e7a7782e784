import { keysOf, recordOf } from '../../engine/data.ts'
import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

/** The points on which the source text and other tools disagree. */
const disagreements = {
  d20Inclusive: { default: false, rule: 'RDD-19' },
  luckRecovery: { default: false, rule: 'RDD-16' },
  initiativeTiers: { default: false, rule: 'RDD-23' },
  publishedParticulars: { default: false, rule: 'RDD-29' },
  generousSleep: { default: false, rule: 'RDD-43' },
  dailyHealingRetry: { default: false, rule: 'RDD-54' },
  freeDespair: { default: false, rule: 'RDD-21' },
  healingByDawns: { default: false, rule: 'RDD-66' },
} as const

export const settings = {
  ...disagreements,

  parryGroups: { default: true, rule: 'RDD-36' },
  deterioration: { default: true, rule: 'RDD-37' },
  knockback: { default: true, rule: 'RDD-38' },
  fumbles: { default: true, rule: 'RDD-38' },
  provisions: { default: false, rule: 'RDD-65' },

  askBeforeDeath: { default: false, rule: 'RDD-48' },
  askBeforeBreakage: { default: false, rule: 'RDD-37' },
  askBeforeFumble: { default: false, rule: 'RDD-38' },

  twoSeriousCap: { default: 'quarter', choices: ['quarter', 'zero'], rule: 'RDD-47' },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>

export const presets = {
  text: recordOf(keysOf(disagreements), () => false),
  published: recordOf(keysOf(disagreements), () => true),
}
