import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

export const settings = {
  versionB: { default: false, rule: 'IND-11' },
  actionPoints: { default: 2, min: 1, max: 10, rule: 'IND-19' },
  characteristicPoints: { default: 7, min: 0, max: 60, rule: 'IND-14' },
  skillPoints: { default: 10, min: 0, max: 100, rule: 'IND-14' },
  maxDestiny: { default: 9, min: 0, max: 30, rule: 'IND-17' },
  projectilePenalty: { default: 20, min: 10, max: 100, rule: 'IND-20' },
  minimumWound: { default: false, rule: 'IND-26' },
  askBeforeComa: { default: false, rule: 'IND-39' },
  askBeforeRelapse: { default: false, rule: 'IND-40' },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>
