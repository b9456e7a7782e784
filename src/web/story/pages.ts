import { entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { outlineOf, pagesIn } from '../../table/story/page.ts'
import type { PageHead } from '../../table/views/heads.ts'
import type { TableClient } from '../core/table.ts'
import type { StoryPlace } from './place.ts'

export function pagesOf({ entities }: TableClient): PageHead[] {
  return entitiesOfKind(entities, 'pageHead')
}

/** This seat's own pages, in reading order. */
export function ownPages(table: TableClient): PageHead[] {
  return pagesIn(outlineOf(pagesOf(table).filter(({ author }) => author === table.seat.id)))
}

export function mayEdit({ seat, isGm, viewAs }: TableClient, { author }: PageHead): boolean {
  return !viewAs && (author === seat.id || isGm)
}

/** Names what has been typed in a page and not saved yet. */
export function draftOf({ place }: TableClient, id: Id): string {
  return `${place}.page.${id}`
}

/** Adds a page, and opens it for writing. */
export async function startPage(
  { send, connection }: TableClient,
  goTo: (to: StoryPlace) => void,
  page: { title: string; parent?: Id | undefined },
): Promise<void> {
  const id = randomId()
  // Wanted beforehand, it comes with the answer.
  const release = connection.want([`page:${id}`])
  if (await send('addPage', { ...page, id })) goTo({ type: 'page', id, isEditing: true })
  release()
}
