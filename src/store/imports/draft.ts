// A campaign on its way in waits in a database of its own, so that reading it takes little memory and changes nothing.
import { randomUUID } from 'node:crypto'
import { closeSync, ftruncateSync, openSync, readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Id } from '../../engine/state.ts'
import type { Draft } from '../../table/files/campaign-draft.ts'
import type { Entry } from '../../table/journal/journal.ts'
import { Sqlite } from '../database/sqlite.ts'
import { refuse } from '../words.ts'

const named = /^paravent-import-[\da-f-]+\.partial$/

/** An entry may weigh megabytes. */
const longestPage = 4

// Nothing here outlives the program, so nothing is journalled, and it is all one transaction that never ends.
const schema = `PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA cache_size = -8000; PRAGMA temp_store = MEMORY;
  CREATE TABLE entities (position INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
  CREATE TABLE entries (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
  CREATE TABLE pictures (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);
  BEGIN`

function removeIfAllowed(file: string): void {
  try {
    rmSync(file, { force: true })
  } catch {
    // Windows keeps the name of a file that is open. `removeDrafts` will find it.
  }
}

function created(file: string): number {
  try {
    return openSync(file, 'wx', 0o600)
  } catch (thrown) {
    refuse('cannotHoldFile', { folder: dirname(file), cause: (thrown as NodeJS.ErrnoException).code ?? '?' })
  }
}

/** Those that a crash has left in this folder. */
export function removeDrafts(folder: string): void {
  for (const name of readdirSync(folder)) if (named.test(name)) removeIfAllowed(join(folder, name))
}

export interface EntryRow {
  seq: number
  id: Id
  json: string
}

export class DiskDraft implements Draft {
  readonly #file: string
  readonly #sqlite: Sqlite
  #descriptor: number | undefined

  constructor(folder: string) {
    this.#file = join(folder, `paravent-import-${randomUUID()}.partial`)
    this.#descriptor = created(this.#file)
    try {
      this.#sqlite = new Sqlite(this.#file)
      this.#sqlite.script(schema)
    } catch (thrown) {
      closeSync(this.#descriptor)
      throw thrown
    } finally {
      // With no name, the file ends with the process, however that ends.
      removeIfAllowed(this.#file)
    }
  }

  keys(): string[] {
    return this.#sqlite.all<{ key: string }>('SELECT key FROM entities ORDER BY position').map(({ key }) => key)
  }

  entityText(key: string): string | undefined {
    return this.#sqlite.all<{ json: string }>('SELECT json FROM entities WHERE key = ?', key)[0]?.json
  }

  entity(key: string): unknown {
    // The journal names entities too, and those keys have not been checked.
    const json = key.includes('\0') ? undefined : this.entityText(key)
    return json && JSON.parse(json)
  }

  setEntity(key: string, value: unknown): void {
    const upsert = 'INSERT INTO entities (key, json) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2'
    if (value === undefined) this.#sqlite.run('DELETE FROM entities WHERE key = ?', key)
    else this.#sqlite.run(upsert, key, JSON.stringify(value))
  }

  /** The next few, oldest first. */
  rowsAfter(seq: number): EntryRow[] {
    return this.#sqlite.all('SELECT seq, id, json FROM entries WHERE seq > ? ORDER BY seq LIMIT ?', seq, longestPage)
  }

  entriesBefore(seq: number, limit: number): Entry[] {
    return this.#entries('seq < ? ORDER BY seq DESC LIMIT ?', seq, Math.min(limit, longestPage))
  }

  hasEntry(id: Id): boolean {
    return this.#sqlite.exists('SELECT 1 FROM entries WHERE id = ?', id)
  }

  entry(id: Id): Entry | undefined {
    return this.#entries('id = ?', id)[0]
  }

  setEntry(entry: Entry): void {
    this.#sqlite.run('INSERT OR REPLACE INTO entries VALUES (?, ?, ?)', entry.seq, entry.id, JSON.stringify(entry))
  }

  picture(hash: string): Uint8Array | undefined {
    const [row] = this.#sqlite.all<{ bytes: ArrayBuffer }>('SELECT bytes FROM pictures WHERE hash = ?', hash)
    return row && new Uint8Array(row.bytes)
  }

  setPicture(hash: string, bytes: Uint8Array): void {
    this.#sqlite.run('INSERT OR REPLACE INTO pictures VALUES (?, ?)', hash, bytes)
  }

  discard(): void {
    if (this.#descriptor === undefined) return
    this.#sqlite.close()
    // libsql keeps the file open until its statements are collected, so the room is given back by hand.
    ftruncateSync(this.#descriptor)
    closeSync(this.#descriptor)
    this.#descriptor = undefined
    removeIfAllowed(this.#file)
  }

  #entries(condition: string, ...values: (string | number)[]): Entry[] {
    const rows = this.#sqlite.all<{ json: string }>(`SELECT json FROM entries WHERE ${condition}`, ...values)
    return rows.map(({ json }) => JSON.parse(json))
  }
}
