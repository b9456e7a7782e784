import type { DieSource } from '../../dice/rolling/sources.ts'
import { asEntities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { ScriptedSources } from '../../engine/runs/script.ts'
import type { Id } from '../../engine/state.ts'
import type { CampaignEntities, EntityKey, WholeState } from '../entities.ts'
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
  /** Bytes to keep, by their hash. `undefined` removes them. */
  readonly pictures = new Map<string, Uint8Array | undefined>()
  readonly #entities: Map<string, unknown>
  readonly #written = new Map<string, unknown>()
  readonly #lastSeq: number

  constructor(
    game: Game,
    ledger: Ledger,
    surroundings: Surroundings,
    entities: ReadonlyMap<string, unknown>,
    lastSeq: number,
  ) {
    this.game = game
    this.ledger = ledger
    this.surroundings = surroundings
    this.#entities = new Map(entities)
    this.#lastSeq = lastSeq
  }

  get entities(): WholeState {
    return asEntities<CampaignEntities>(this.#entities)
  }

  get<K extends EntityKey>(key: K): CampaignEntities[K] {
    return this.#entities.get(key) as CampaignEntities[K]
  }

  /** Entities are replaced, never changed in place. `undefined` removes one. */
  set<K extends EntityKey>(key: K, value: CampaignEntities[K]): void {
    this.setUnchecked(key, value)
  }

  /** For a key that is data, such as one read from the journal. */
  setUnchecked(key: string, value: unknown): void {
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
      // A campaign that is being mended may lack its clock.
      time: this.get('clock')?.now ?? 0,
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
    const { pictures } = this
    return {
      receipt,
      entities: this.#written,
      entries: [...this.revised, ...this.added],
      ...(pictures.size > 0 && { pictures }),
    }
  }
}
