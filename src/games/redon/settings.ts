import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

export const settings = {
  roundSeconds: { default: 2, min: 1, max: 60, rule: 'RED-05', inFights: true },
  turnMinutes: { default: 5, min: 1, max: 60, rule: 'RED-05' },
  firstCumulativeMalus: { default: false, rule: 'RED-04', inFights: true },
  rolledSkills: { default: false, rule: 'RED-21' },
  theologyQuality: { default: 'intelligence', choices: ['intelligence', 'wisdom'], rule: 'RED-19' },
  initiative: { default: 'eachRound', choices: ['eachRound', 'once', 'courage'], rule: 'RED-23', inFights: true },
  defences: { default: 'one', choices: ['one', 'perAttack', 'perHit'], rule: 'RED-24', inFights: true },
  masterStroke: {
    default: 'unstoppable',
    choices: ['unstoppable', 'parriedOnTwo', 'protectionCounts'],
    rule: 'RED-31',
    inFights: true,
  },
  hungerMalus: { default: 'perDay', choices: ['perDay', 'perHour'], rule: 'RED-76', inFights: true },
  deathThreshold: { default: -10, min: -100, max: 0, rule: 'RED-92', inFights: true },
  askBeforeDeath: { default: false, rule: 'RED-92' },
  askBeforeBreaking: { default: false, rule: 'RED-32' },
  askBeforeFumble: { default: false, rule: 'RED-33' },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>
