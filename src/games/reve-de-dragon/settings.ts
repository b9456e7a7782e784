import { keysOf, recordOf } from '../../engine/data.ts'
import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

/** The points on which the source text and other tools disagree. */
const disagreements = {
  d20Inclusive: { default: false, rule: 'RDD-19', inFights: true },
  luckRecovery: { default: false, rule: 'RDD-16' },
  initiativeTiers: { default: false, rule: 'RDD-23', inFights: true },
  publishedParticulars: { default: false, rule: 'RDD-29', inFights: true },
  generousSleep: { default: false, rule: 'RDD-43' },
  dailyHealingRetry: { default: false, rule: 'RDD-54' },
  freeDespair: { default: false, rule: 'RDD-21' },
  healingByDawns: { default: false, rule: 'RDD-66' },
} as const

export const settings = {
  ...disagreements,

  parryGroups: { default: true, rule: 'RDD-36', inFights: true },
  deterioration: { default: true, rule: 'RDD-37', inFights: true },
  knockback: { default: true, rule: 'RDD-38', inFights: true },
  fumbles: { default: true, rule: 'RDD-38', inFights: true },
  drawMarks: { default: false, rule: 'RDD-74', recommended: true },
  provisions: { default: false, rule: 'RDD-65' },

  askBeforeDeath: { default: false, rule: 'RDD-48' },
  askBeforeBreakage: { default: false, rule: 'RDD-37' },
  askBeforeFumble: { default: false, rule: 'RDD-38' },

  twoSeriousCap: { default: 'quarter', choices: ['quarter', 'zero'], rule: 'RDD-47', inFights: true },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>

export const presets = {
  text: recordOf(keysOf(disagreements), () => false),
  published: recordOf(keysOf(disagreements), () => true),
}
