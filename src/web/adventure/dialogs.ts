// What the Story tab calls. The readers and writers are fetched when they are first needed.
import type { Id } from '../../engine/state.ts'
import { attempt } from '../core/notices.ts'
import type { TableClient } from '../core/table.ts'
import { onDemand } from '../parts/on-demand.ts'

export const ImportStory = onDemand('ImportStory', () => import('./import-story.tsx'))

/** Downloads a page and those under it, or the whole story, as a zip. It says itself what came of it. */
export function exportChapter(table: TableClient, page: Id | undefined): Promise<boolean> {
  return attempt(async () => (await import('./export.ts')).downloadChapter(table, page))
}
