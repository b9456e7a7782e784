import type { Id } from '../../../engine/state.ts'

/** In characters: of a page, a summary, or a character's notes. */
export const maxTextLength = 20_000

/** A named stretch of the log, in the `evenings` entity. */
export interface Evening {
  /** That of the entry which opens it. */
  id: Id
  name: string
  sentAt: number
  /** In the GM's own words. */
  summary: string
}

/** A page of the campaign's notebook, as the entity `page:<id>`. */
export interface Page {
  id: Id
  /** The seat that wrote it. */
  author: Id
  title: string
  text: string
  /** Otherwise only its author reads it. */
  shared: boolean
}
