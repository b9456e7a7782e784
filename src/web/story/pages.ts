import { entitiesOfKind } from '../../engine/entities.ts'
import type { Id } from '../../engine/state.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { outlineOf, type Page, pagesIn } from '../../table/story/page.ts'
import type { TableClient } from '../core/table.ts'
import type { StoryPlace } from './place.ts'

export function pagesOf({ entities }: TableClient): Page[] {
  return entitiesOfKind(entities, 'page')
}

/** This seat's own pages, in reading order. */
export function ownPages(table: TableClient): Page[] {
  return pagesIn(outlineOf(pagesOf(table).filter(({ author }) => author === table.seat.id)))
}

export function mayEdit({ seat, isGm, borrowed }: TableClient, { author }: Page): boolean {
  return !borrowed && (author === seat.id || isGm)
}

/** Names what has been typed in a page and not saved yet. */
export function draftOf({ place }: TableClient, id: Id): string {
  return `${place}.page.${id}`
}

/** Adds a page, and opens it for writing. */
export async function startPage(
  { send }: TableClient,
  goTo: (to: StoryPlace) => void,
  page: { title: string; parent?: Id | undefined },
): Promise<void> {
  const id = randomId()
  if (await send('addPage', { ...page, id })) goTo({ type: 'page', id, isEditing: true })
}
