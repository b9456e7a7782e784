import { type Commit, type Entry, type Ledger, lastSeq } from './journal.ts'

/** A campaign as it stood, while play goes on. It copies only what a later commit is about to replace. */
export class Snapshot implements Pick<Ledger, 'entities' | 'entriesBefore' | 'picture'> {
  readonly #ledger: Ledger
  readonly #entities: ReadonlyMap<string, unknown>
  readonly #lastSeq: number
  readonly #replaced = new Map<number, Entry>()
  readonly #removed = new Map<string, Uint8Array | undefined>()

  /** `entities` is the ledger's present state. A table replaces its entities, and never changes one in place. */
  constructor(ledger: Ledger, entities: ReadonlyMap<string, unknown>) {
    this.#ledger = ledger
    this.#entities = entities
    this.#lastSeq = lastSeq(ledger)
  }

  /** To be called before each commit to the ledger. */
  preserve({ entries, pictures }: Commit): void {
    for (const { seq } of entries) {
      const [old] = seq <= this.#lastSeq ? this.entriesBefore(seq + 1, 1) : []
      if (old) this.#replaced.set(old.seq, old)
    }
    for (const [hash, bytes] of pictures ?? []) if (!bytes) this.#removed.set(hash, this.picture(hash))
  }

  entities(): Map<string, unknown> {
    return new Map(this.#entities)
  }

  entriesBefore(seq: number, limit: number): Entry[] {
    const page = this.#ledger.entriesBefore(Math.min(seq, this.#lastSeq + 1), limit)
    return page.map((entry) => this.#replaced.get(entry.seq) ?? entry)
  }

  picture(hash: string): Uint8Array | undefined {
    return this.#removed.get(hash) ?? this.#ledger.picture?.(hash)
  }
}
