import { isRecord } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import { spoiledEntry } from '../../table/campaign/opening.ts'
import type { Entry } from '../../table/journal/journal.ts'
import type { Damage } from '../database/damage.ts'
import { unlessDamaged } from '../database/faults.ts'
import { asBytes, recordOf } from '../database/json.ts'
import type { Sqlite } from '../database/sqlite.ts'

interface EntryRow {
  seq: number
  id: Id
  bytes: ArrayBuffer
}

// An entry's number and id are each in an index, and both in its row: one damaged page leaves a way to find it.
const bySeq = 'entries INDEXED BY sqlite_autoindex_entries_1'
const byId = 'entries INDEXED BY entries_by_id'
const unindexed = 'entries NOT INDEXED'

/** Reads a campaign's journal. A notice stands for each entry that cannot be read. */
export class EntryRows {
  readonly #sqlite: Sqlite
  readonly #campaign: Id
  readonly #damage: Damage

  constructor(sqlite: Sqlite, campaign: Id, damage: Damage) {
    this.#sqlite = sqlite
    this.#campaign = campaign
    this.#damage = damage
  }

  before(seq: number, limit: number): Entry[] {
    const page = this.#read(bySeq, 'seq < ? ORDER BY seq DESC LIMIT ?', seq, limit)
    if (page) return page
    const lastIn = (source: string): number | undefined => this.#value('max(seq)', source, 'seq < ?', seq)
    const last = lastIn(bySeq) ?? lastIn(unindexed) ?? this.#value<number>('count(*)', byId, '1') ?? 0
    const first = Math.min(last, seq - 1)
    return Array.from({ length: Math.min(limit, first) }, (_, back) => this.#at(first - back))
  }

  withId(id: Id): Entry | undefined {
    const found = this.#read(byId, 'id = ?', id)
    if (found) return found[0]
    const rowid = this.#value<number>('rowid', byId, 'id = ?', id)
    if (rowid === undefined) return this.#read(unindexed, 'id = ? LIMIT 1', id)?.[0]
    const seq = this.#value<number>('seq', bySeq, '+rowid = ?', rowid)
    return seq === undefined ? undefined : this.#lost(seq, id)
  }

  #at(seq: number): Entry {
    const rowid = this.#value<number>('rowid', bySeq, 'seq = ?', seq)
    const [entry] = this.#read(rowid === undefined ? unindexed : bySeq, 'seq = ? LIMIT 1', seq) ?? []
    return entry ?? this.#lost(seq, this.#value<Id>('id', byId, '+rowid = ? LIMIT 1', rowid ?? 0) ?? `lost-${seq}`)
  }

  #read(source: string, condition: string, ...values: (string | number)[]): Entry[] | undefined {
    const rows = this.#rows<EntryRow>(`seq, id, ${asBytes}`, source, condition, values)
    return rows?.map((row) => this.#entryOf(row))
  }

  #value<T>(column: string, source: string, condition: string, ...values: (string | number)[]): T | undefined {
    return this.#rows<{ value: T | null }>(`${column} AS value`, source, condition, values)?.[0]?.value ?? undefined
  }

  #rows<Row>(columns: string, source: string, condition: string, values: (string | number)[]): Row[] | undefined {
    const select = `SELECT ${columns} FROM ${source} WHERE campaign = ? AND ${condition}`
    const rows = unlessDamaged(() => this.#sqlite.all<Row>(select, this.#campaign, ...values))
    if (!rows) this.#damage.notePage()
    return rows
  }

  /** A quick check, not a full one: every page of the log comes through here. */
  #entryOf({ seq, id, bytes }: EntryRow): Entry {
    const entry = recordOf(bytes) as Entry | null
    const lists = [entry?.events, entry?.changes, entry?.reads, entry?.writes]
    return entry?.seq === seq && isRecord(entry.cast) && lists.every(Array.isArray) ? entry : this.#lost(seq, id)
  }

  #lost(seq: number, id: Id): Entry {
    this.#damage.noteLoss(this.#campaign, 'entries', seq)
    return spoiledEntry(seq, id)
  }
}
