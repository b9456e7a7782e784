import type { Id } from '../../engine/state.ts'
import { type Entry, type Journal, memoryLedger } from '../journal/journal.ts'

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

export function memoryDraft(): Draft {
  const entities = new Map<string, unknown>()
  const pictures = new Map<string, Uint8Array>()
  const { entriesBefore, entry, commit } = memoryLedger()
  return {
    entriesBefore,
    entry,
    keys: () => [...entities.keys()],
    entity: (key) => entities.get(key),
    setEntity: (key, value) => void (value === undefined ? entities.delete(key) : entities.set(key, value)),
    hasEntry: (id) => entry(id) !== undefined,
    setEntry: (each) => commit({ receipt: 'read', entities: new Map(), entries: [each] }),
    picture: (hash) => pictures.get(hash),
    setPicture: (hash, bytes) => void pictures.set(hash, bytes),
  }
}
