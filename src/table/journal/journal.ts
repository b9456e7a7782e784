import type { Sight } from '../../engine/game.ts'
import type { GameEvent, Id } from '../../engine/state.ts'
import type { Change } from './changes.ts'

/** The characters that events name, as they were then: later renaming or revealing does not rewrite the past. */
export type Cast = Record<
  Id,
  {
    name: string
    sight: Sight
    /** For someone in a private group: the only seats from which they were not hidden. */
    privy?: Id[]
  }
>

/** One finished command: its results, not its recipe. */
export interface Entry {
  /** Its place in the journal. Never sent to a seat, where gaps would betray secret entries. */
  seq: number
  id: Id
  /** Only actions can be undone. A notice records the dice of a command that was cancelled; a mark opens an evening. */
  kind: 'action' | 'chat' | 'notice' | 'mark'
  command: string
  by: { seat: Id; name: string }
  /** The only seats that may see it, if not all. */
  audience: Id[] | null
  /** The seats whose private business it is, if it befell others too. The rest see only what is about someone they know of. */
  privy?: Id[]
  /** Milliseconds since 1970. */
  sentAt: number
  /** Game time when it began. */
  time: number
  /** The fight that it belongs to, and its round. */
  fight?: { id: Id; round: number }
  events: GameEvent[]
  cast: Cast
  changes: Change[]
  reads: string[]
  writes: string[]
  /** The `seq` of the first entry of those that are undone together. */
  group: number
  undone: boolean
}

/** Everything that one command changes. */
export interface Commit {
  /** Identifies the command, so that a resent one applies once. */
  receipt: string
  /** `undefined` removes the entity. */
  entities: ReadonlyMap<string, unknown>
  /** The state that the ledger holds, if the caller has it: a ledger may then keep only what differs. */
  previous?: ReadonlyMap<string, unknown>
  /** New entries, and those that replace the entry of the same `seq`. */
  entries: readonly Entry[]
  /** For a ledger that has `picture`: bytes by their hash. `undefined` removes them. */
  pictures?: ReadonlyMap<string, Uint8Array | undefined>
}

/** Where one campaign is kept. It is synchronous: once `commit` returns, the change is safe. */
export interface Ledger {
  entities(): Map<string, unknown>
  /** Up to `limit` entries before `seq`, newest first. */
  entriesBefore(seq: number, limit: number): Entry[]
  entry(id: Id): Entry | undefined
  hasReceipt(receipt: string): boolean
  /** All or nothing. */
  commit(commit: Commit): void
  /** Without this, a campaign takes no pictures, and its portraits stay among its entities. */
  picture?(hash: string): Uint8Array | undefined
}

/** The part of a ledger that reads entries. A page may be shorter than was asked. */
export type Journal = Pick<Ledger, 'entriesBefore' | 'entry'>

export const afterAll = Number.MAX_SAFE_INTEGER

/** The number of entries. */
export function lastSeq(ledger: Pick<Journal, 'entriesBefore'>): number {
  return ledger.entriesBefore(afterAll, 1)[0]?.seq ?? 0
}

/** Walks back through the journal, a page at a time. */
export function* backwards(ledger: Journal, before: number = afterAll): Generator<Entry> {
  for (let seq = before, size = 1; ; size = Math.min(size * 4, 256)) {
    const page = ledger.entriesBefore(seq, size)
    yield* page
    const last = page.at(-1)
    if (!last) return
    seq = last.seq
  }
}

/** A campaign that lasts as long as the program: for scenes, tests and scripts. */
export function memoryLedger(): Ledger {
  // Kept as JSON, so that it gives back just what a ledger on disk would.
  const entities = new Map<string, string>()
  const entries: string[] = []
  const seqs = new Map<Id, number>()
  const receipts = new Set<string>()
  return {
    entities: () => new Map([...entities].map(([key, json]) => [key, JSON.parse(json)])),
    entriesBefore(seq, limit) {
      const end = Math.min(seq - 1, entries.length)
      return entries
        .slice(Math.max(0, end - limit), end)
        .reverse()
        .map((json) => JSON.parse(json))
    },
    entry(id) {
      const json = entries[(seqs.get(id) ?? 0) - 1]
      return json === undefined ? undefined : JSON.parse(json)
    },
    hasReceipt: (receipt) => receipts.has(receipt),
    commit(commit) {
      receipts.add(commit.receipt)
      for (const [key, value] of commit.entities) {
        if (value === undefined) entities.delete(key)
        else entities.set(key, JSON.stringify(value))
      }
      for (const entry of commit.entries) {
        entries[entry.seq - 1] = JSON.stringify(entry)
        seqs.set(entry.id, entry.seq)
      }
    },
  }
}

/** The same ledger, which also keeps pictures, in this map. */
export function withPictures(ledger: Ledger, pictures = new Map<string, Uint8Array | undefined>()): Ledger {
  function commit(changes: Commit): void {
    ledger.commit(changes)
    for (const [hash, bytes] of changes.pictures ?? []) pictures.set(hash, bytes)
  }
  return { ...ledger, commit, picture: (hash) => pictures.get(hash) }
}
