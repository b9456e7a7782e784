import { entitiesOfKind } from '../../../engine/entities.ts'
import type { PageFound } from '../../../table/search/pages.ts'
import { useSearch } from '../../core/browser/searching.ts'
import { useTable } from '../../core/table.ts'
import type { StoryPlace } from '../place.ts'

export interface PagesFound {
  typed: string
  pages: (PageFound & { place: StoryPlace })[]
}

/** Until the table answers, it gives those of the last search. */
export function usePageSearch(typed: string, limit: number): PagesFound | undefined {
  const { connection, viewAs, entities } = useTable()
  // It searches again when a page is added, renamed or removed.
  const titles = typed && entitiesOfKind(entities, 'pageHead').map(({ title }) => title)
  // An empty search has the table read the pages, ahead of the first key.
  return useSearch(`${typed}\n${titles}`, async () => {
    const found = await connection.query({ type: 'searchPages', text: typed.slice(0, 200), limit, ...viewAs })
    return {
      typed,
      pages: found.map((page) => ({ ...page, place: { type: page.type, id: page.id, words: page.words } })),
    }
  }).value
}
