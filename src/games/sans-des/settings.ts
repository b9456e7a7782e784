import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'
import { baseScore, highestScore } from './sheet/characteristics.ts'

export const settings = {
  strictAgility: { default: false, rule: 'SAN-05' },
  risingSuffocation: { default: false, rule: 'SAN-07', inFights: true },
  minimumDamage: { default: false, rule: 'SAN-24', inFights: true },
  armourThreshold: { default: false, rule: 'SAN-24', inFights: true },
  creationBudget: { default: 20, min: 0, max: 225, rule: 'SAN-21' },
  creationCap: { default: 15, min: baseScore, max: highestScore, rule: 'SAN-21' },
  loadPenalty: { default: 2, min: 0, max: highestScore, rule: 'SAN-22', inFights: true },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>
