import type { Id } from '../../engine/state.ts'
import type { Entry, Journal } from '../journal/journal.ts'

/** Where a campaign's file is kept while it is read, checked and upgraded, a record at a time. */
export interface Draft extends Journal {
  /** Of the entities, in the order in which they came. */
  keys(): string[]
  entity(key: string): unknown
  /** `undefined` removes it. */
  setEntity(key: string, value: unknown): void
  hasEntry(id: Id): boolean
  setEntry(entry: Entry): void
  picture(hash: string): Uint8Array | undefined
  setPicture(hash: string, bytes: Uint8Array): void
}
