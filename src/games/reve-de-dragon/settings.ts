import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

export const settings = {
  d20Inclusive: { default: false, rule: 'RDD-19' },
  luckRecovery: { default: false, rule: 'RDD-16' },
  initiativeTiers: { default: false, rule: 'RDD-23' },
  publishedParticulars: { default: false, rule: 'RDD-29' },
  generousSleep: { default: false, rule: 'RDD-43' },
  dailyHealingRetry: { default: false, rule: 'RDD-54' },
  freeDespair: { default: false, rule: 'RDD-21' },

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

/** The seven points on which the source text and other tools disagree. */
function disagreements(published: boolean): Partial<Settings> {
  return {
    d20Inclusive: published,
    luckRecovery: published,
    initiativeTiers: published,
    publishedParticulars: published,
    generousSleep: published,
    dailyHealingRetry: published,
    freeDespair: published,
  }
}

export const presets = { text: disagreements(false), published: disagreements(true) }
