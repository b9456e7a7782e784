import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { words as anyWords } from '../../../engine/formats/paper.ts'
import type { Key } from '../words.ts'

export const words = anyWords<Key>

export function percent(value: number): string {
  return `${value}\u00a0%`
}

export function onScreen(grid: RuleGrid): RuleGrid {
  return { ...grid, onScreen: true }
}
