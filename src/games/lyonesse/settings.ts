import type { Setting, SettingsOf } from '../../engine/rules/settings.ts'

export const settings = {
  lowestDie: { default: 'd4-1', choices: ['d4-1', 'd3'], rule: 'LYO-01', inFights: true },
  difficultyScale: { default: 'fromMinusOne', choices: ['fromMinusOne', 'fromOne'], rule: 'LYO-04' },
  purchaseRows: { default: 'unheld', choices: ['unheld', 'personal', 'natural'], rule: 'LYO-11' },
  creationMaxDie: { default: 'd30', choices: ['d30', 'd20', 'd12'], rule: 'LYO-11' },
  afterHit: { default: 'cleared', choices: ['cleared', 'kept'], rule: 'LYO-20', inFights: true },
  holderLoses: { default: 'taken', choices: ['taken', 'cleared'], rule: 'LYO-20', inFights: true },
  offHandBonus: { default: 'always', choices: ['always', 'pressed'], rule: 'LYO-22', inFights: true },
  autoWound: { default: 'tested', choices: ['tested', 'untested'], rule: 'LYO-24', inFights: true },
  feintEffect: { default: 'hit', choices: ['hit', 'advantage'], rule: 'LYO-27' },
  destinyTrigger: { default: 'belowZero', choices: ['belowZero', 'belowMargin'], rule: 'LYO-30', inFights: true },
  destinyFaces: { default: 'listed', choices: ['listed', 'grim'], rule: 'LYO-32', inFights: true },
  askBeforeDeath: { default: false, rule: 'LYO-33' },
  poisonTest: { default: 'single', choices: ['single', 'twoStep'], rule: 'LYO-43' },
  magicTicks: { default: 'one', choices: ['one', 'perSyllable'], rule: 'LYO-50' },
  magicThreshold: { default: 'level', choices: ['level', 'nextLevel'], rule: 'LYO-50' },
} as const satisfies Record<string, Setting>

export type Settings = SettingsOf<typeof settings>
