import type { ContentList } from '../../../engine/content.ts'
import type { Translator } from '../../../engine/translate.ts'
import type { Look } from '../../../games/terres-indecises/profile.ts'
import type { Context, TerresIndecises } from '../../../games/terres-indecises/shape.ts'
import { isConscious } from '../../../games/terres-indecises/sheet.ts'
import type { Figure } from '../../../table/protocol.ts'
import type { Choice } from '../../core/actions.ts'
import { type Seated, useTable } from '../../core/table.ts'

export type Table = Seated<TerresIndecises, Look>

export const useGame = useTable<TerresIndecises, Look>

export function isOut(look: Look): boolean {
  return !isConscious(look)
}

export function named(figures: readonly Pick<Figure, 'id' | 'name'>[]): Choice<string>[] {
  return figures.map(({ id, name }) => ({ value: id, label: name }))
}

/** What a list offers today, and whatever is `kept` from before. */
export function entryChoices(
  context: Context,
  t: Translator,
  list: ContentList,
  kept: readonly string[] = [],
): Choice<string>[] {
  const ids = new Set([...list.offered(context).map(([id]) => id), ...kept])
  return [...ids].map((value) => ({ value, label: t(list.label(context, value)) }))
}
