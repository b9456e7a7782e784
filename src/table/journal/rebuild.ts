import { type Change, withChanges } from './changes.ts'
import { backwards, type Journal } from './journal.ts'

/** What a ledger gives for an entity that is no longer JSON. */
export class Unreadable {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

/** Plays the journal's changes to one entity again, from its creation or else from `start`. */
export function rebuiltFromJournal(ledger: Journal, key: string, start?: unknown): unknown {
  const changes: Change[] = []
  for (const entry of backwards(ledger)) {
    const own = entry.undone ? [] : entry.changes.filter(({ path }) => path[0] === key)
    changes.push(...own)
    if (own.some(({ path }) => path.length === 1)) break
  }
  const oldestFirst = changes.reverse()
  if (start === undefined && oldestFirst[0]?.path.length !== 1) return undefined
  return withChanges(key, start, oldestFirst, 'after')
}
