import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

export const settings = {
  versionB: { default: false, rule: 'IND-11', inFights: true },
  actionPoints: { default: 2, min: 1, max: 10, rule: 'IND-19', inFights: true },
  characteristicPoints: { default: 7, min: 0, max: 60, rule: 'IND-14' },
  skillPoints: { default: 10, min: 0, max: 100, rule: 'IND-14' },
  maxDestiny: { default: 9, min: 0, max: 30, rule: 'IND-17', inFights: true },
  projectilePenalty: { default: 20, min: 10, max: 100, rule: 'IND-20', inFights: true },
  minimumWound: { default: false, rule: 'IND-26', inFights: true },
  askBeforeComa: { default: false, rule: 'IND-39' },
  askBeforeRelapse: { default: false, rule: 'IND-40' },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>
