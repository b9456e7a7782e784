import type { RuleGrid } from '../../../engine/rules/paper.ts'
import { words as anyWords } from '../../../engine/rules/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import type { Key } from '../words.ts'

export const words = anyWords<Key>

export function shift(value: number): string {
  return value === 0 ? '0' : signed(value)
}

export function percent(value: number): string {
  return `${value}\u00a0%`
}

export function onScreen(grid: RuleGrid): RuleGrid {
  return { ...grid, onScreen: true }
}
