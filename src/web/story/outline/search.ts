import { openTextOf } from '../../../table/showing/passages.ts'
import type { TableClient } from '../../core/table.ts'
import { shownOf } from '../../showing/shown.ts'
import { pagesOf } from '../pages.ts'
import type { StoryPlace } from '../place.ts'
import { type Found, PageIndex, type Searchable } from './page-index.ts'

/** One for each pair of eyes, so that the GM's pages are not found while viewing as a player. */
const indexes = new Map<string, PageIndex>()

/** The GM has the pages that these come from. */
function shownTexts(table: TableClient): Searchable[] {
  return (table.isGm ? [] : shownOf(table)).map(({ id, title, content }) => ({
    id,
    title,
    text: content.kind === 'picture' ? '' : openTextOf(content.blocks),
  }))
}

/** Brings the seat's index up to date, which takes a while the first time. */
export async function indexOf(table: TableClient): Promise<PageIndex> {
  const key = `${table.place}/${table.seat.id}`
  const index = indexes.get(key) ?? new PageIndex()
  indexes.set(key, index)
  await index.update([...pagesOf(table), ...shownTexts(table)])
  return index
}

export async function searchStory(
  table: TableClient,
  typed: string,
  limit: number,
): Promise<(Found & { place: StoryPlace })[]> {
  return (await indexOf(table)).search(typed, limit).map((found) => {
    const { id, words } = found
    return { ...found, place: table.view[`page:${id}`] ? { type: 'page', id, words } : { type: 'shown', id } }
  })
}
