import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import type { Cell, RuleGrid } from '../../../engine/rules/paper.ts'
import { word } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import type { Context } from '../types.ts'

export function shift(value: number): string {
  return value === 0 ? '0' : signed(value)
}

export function percent(value: number): string {
  return `${value}\u00a0%`
}

export function span(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`
}

/** A head whose first column, of names, has no title. */
export function heads(...keys: string[]): Cell[] {
  return ['', ...keys.map((key) => word(key))]
}

/** One row for each entry of a list that `cells` has something to say about. */
export function listed<T extends ContentEntry>(
  context: Context,
  list: ContentList<T>,
  head: Cell[],
  cells: (entry: T) => Cell[] | false,
): RuleGrid {
  const rows = list.offered(context).flatMap(([id, entry]) => {
    const found = cells(entry)
    return found ? [[list.label(context, id), ...found]] : []
  })
  return { rule: list.rule, title: word(`content.${list.kind}`), head, rows }
}

export function onScreen(grid: RuleGrid): RuleGrid {
  return { ...grid, onScreen: true }
}
