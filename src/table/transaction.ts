import type { DieSource } from '../dice/sources.ts'
import type { Game } from '../engine/game.ts'
import type { ScriptedSources } from '../engine/script.ts'
import type { Clock, Entities, Id } from '../engine/state.ts'
import type { Commit, Entry, Ledger } from './journal.ts'

/** What a table needs from the outside world. */
export interface Surroundings {
  dice: DieSource
  /** Random ids: counted ones would leave gaps where the secrets are. */
  newId(): Id
  /** Milliseconds since 1970. */
  wallClock(): number
}

type EntryFields = Pick<Entry, 'kind' | 'command' | 'by' | 'events'> & Partial<Entry>

/** One command's work in progress. Nothing is kept unless the table commits it. */
export class Transaction {
  readonly game: Game
  readonly ledger: Ledger
  readonly surroundings: Surroundings
  /** Replaces the seats' dice and choices, when a scene is being played. */
  script: ScriptedSources | undefined
  readonly added: Entry[] = []
  readonly revised: Entry[] = []
  readonly #entities: Map<string, unknown>
  readonly #written = new Map<string, unknown>()
  readonly #lastSeq: number

  constructor(game: Game, ledger: Ledger, surroundings: Surroundings, entities: Entities, lastSeq: number) {
    this.game = game
    this.ledger = ledger
    this.surroundings = surroundings
    this.#entities = new Map(entities)
    this.#lastSeq = lastSeq
  }

  get entities(): Entities {
    return this.#entities
  }

  get<T>(key: string): T | undefined {
    return this.#entities.get(key) as T | undefined
  }

  /** Entities are replaced, never changed in place. `undefined` removes one. */
  set(key: string, value: unknown): void {
    if (value === undefined) this.#entities.delete(key)
    else this.#entities.set(key, value)
    this.#written.set(key, value)
  }

  append(fields: EntryFields): Entry {
    const seq = this.#lastSeq + this.added.length + 1
    const entry: Entry = {
      seq,
      id: this.surroundings.newId(),
      audience: null,
      sentAt: this.surroundings.wallClock(),
      time: this.get<Clock>('clock')?.now ?? 0,
      cast: {},
      changes: [],
      reads: [],
      writes: [],
      group: seq,
      undone: false,
      ...fields,
    }
    this.added.push(entry)
    return entry
  }

  toCommit(receipt: string): Commit {
    return { receipt, entities: this.#written, entries: [...this.revised, ...this.added] }
  }
}
