import type { TableClient } from '../../core/table.ts'
import { pagesOf } from '../pages.ts'
import type { StoryPlace } from '../place.ts'
import { type Found, PageIndex } from './page-index.ts'

/** One for each pair of eyes, so that the GM's pages are not found while viewing as a player. */
const indexes = new Map<string, PageIndex>()

/** Brings the seat's index up to date, which takes a while the first time. */
export async function indexOf(table: TableClient): Promise<PageIndex> {
  const key = `${table.place}/${table.seat.id}`
  const index = indexes.get(key) ?? new PageIndex()
  indexes.set(key, index)
  await index.update(pagesOf(table))
  return index
}

export async function searchStory(
  table: TableClient,
  typed: string,
  limit: number,
): Promise<(Found & { place: StoryPlace })[]> {
  const found = (await indexOf(table)).search(typed, limit)
  return found.map((each) => ({ ...each, place: { type: 'page', id: each.id, words: each.words } }))
}
