import { isRecord } from '../engine/data.ts'
import type { Id } from '../engine/state.ts'
import type { Commit, Entry, Ledger } from '../table/journal.ts'
import { spoiledEntry, Unreadable } from '../table/opening.ts'
import type { Sqlite } from './sqlite.ts'

interface EntryRow {
  seq: number
  id: Id
  bytes: ArrayBuffer
}

/** A `json` column, selected with this, is read by `recordOf`. libsql aborts on text that is not UTF-8. */
export const asBytes = 'CAST(json AS BLOB) AS bytes'

const decoder = new TextDecoder('utf-8', { fatal: true })

export function recordOf(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(decoder.decode(bytes))
  } catch {
    return new Unreadable(new TextDecoder().decode(bytes))
  }
}

/** A glance, not a full check: every page of the log comes through here. */
function entryOf({ seq, id, bytes }: EntryRow): Entry {
  const entry = recordOf(bytes) as Entry | null
  const lists = [entry?.events, entry?.changes, entry?.reads, entry?.writes]
  return entry?.seq === seq && isRecord(entry.cast) && lists.every(Array.isArray) ? entry : spoiledEntry(seq, id)
}

export function sqliteLedger(sqlite: Sqlite, campaign: Id, wallClock: () => number): Ledger {
  function entries(condition: string, ...values: (string | number)[]): Entry[] {
    const select = `SELECT seq, id, ${asBytes} FROM entries WHERE campaign = ? AND ${condition}`
    return sqlite.all<EntryRow>(select, campaign, ...values).map(entryOf)
  }

  function setEntity(key: string, value: unknown): void {
    if (value === undefined) {
      sqlite.run('DELETE FROM entities WHERE campaign = ? AND key = ?', campaign, key)
      return
    }
    const upsert = 'INSERT INTO entities (campaign, key, json) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = ?3'
    sqlite.run(upsert, campaign, key, JSON.stringify(value))
  }

  function write(commit: Commit): void {
    sqlite.run('INSERT INTO receipts VALUES (?, ?)', campaign, commit.receipt)
    for (const [key, value] of commit.entities) setEntity(key, value)
    for (const entry of commit.entries) {
      const upsert = 'INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)'
      sqlite.run(upsert, campaign, entry.seq, entry.id, JSON.stringify(entry))
    }
    sqlite.run('UPDATE campaigns SET played_at = ? WHERE id = ?', Math.floor(wallClock()), campaign)
  }

  return {
    entities() {
      const select = `SELECT key, ${asBytes} FROM entities WHERE campaign = ? ORDER BY position`
      const rows = sqlite.all<{ key: string; bytes: ArrayBuffer }>(select, campaign)
      return new Map(rows.map(({ key, bytes }) => [key, recordOf(bytes)]))
    },
    entriesBefore: (seq, limit) => entries('seq < ? ORDER BY seq DESC LIMIT ?', seq, limit),
    entry: (id) => entries('id = ?', id)[0],
    hasReceipt: (receipt) =>
      sqlite.all('SELECT 1 FROM receipts WHERE campaign = ? AND receipt = ?', campaign, receipt).length > 0,
    commit: (commit) => sqlite.transaction(() => write(commit)),
  }
}
