import type { Id } from '../../../engine/state.ts'

/** In characters: of a summary, a description, or a character's notes. */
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
