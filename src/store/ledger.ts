import { isRecord } from '../engine/data.ts'
import type { Id } from '../engine/state.ts'
import { spoiledEntry } from '../table/campaign/opening.ts'
import type { Commit, Entry, Ledger } from '../table/journal/journal.ts'
import { EntityRows } from './entities.ts'
import { asBytes, recordOf } from './json.ts'
import type { Sqlite } from './sqlite.ts'

interface EntryRow {
  seq: number
  id: Id
  bytes: ArrayBuffer
}

/** A quick check, not a full one: every page of the log comes through here. */
function entryOf({ seq, id, bytes }: EntryRow): Entry {
  const entry = recordOf(bytes) as Entry | null
  const lists = [entry?.events, entry?.changes, entry?.reads, entry?.writes]
  return entry?.seq === seq && isRecord(entry.cast) && lists.every(Array.isArray) ? entry : spoiledEntry(seq, id)
}

export function sqliteLedger(sqlite: Sqlite, campaign: Id, wallClock: () => number): Ledger {
  const rows = new EntityRows(sqlite, campaign)

  function entries(condition: string, ...values: (string | number)[]): Entry[] {
    const select = `SELECT seq, id, ${asBytes} FROM entries WHERE campaign = ? AND ${condition}`
    return sqlite.all<EntryRow>(select, campaign, ...values).map(entryOf)
  }

  function write(commit: Commit): void {
    sqlite.run('INSERT INTO receipts VALUES (?, ?)', campaign, commit.receipt)
    rows.write(commit)
    for (const entry of commit.entries) {
      const upsert = 'INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)'
      sqlite.run(upsert, campaign, entry.seq, entry.id, JSON.stringify(entry))
    }
    for (const [hash, bytes] of commit.pictures ?? []) {
      if (bytes) sqlite.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', campaign, hash, bytes)
      else sqlite.run('DELETE FROM pictures WHERE campaign = ? AND hash = ?', campaign, hash)
    }
    sqlite.run('UPDATE campaigns SET played_at = ? WHERE id = ?', Math.floor(wallClock()), campaign)
  }

  return {
    entities: () => rows.read(),
    entriesBefore: (seq, limit) => entries('seq < ? ORDER BY seq DESC LIMIT ?', seq, limit),
    entry: (id) => entries('id = ?', id)[0],
    hasReceipt: (receipt) =>
      sqlite.exists('SELECT 1 FROM receipts WHERE campaign = ? AND receipt = ?', campaign, receipt),
    commit: (commit) => sqlite.transaction(() => write(commit)),
    picture(hash) {
      const select = 'SELECT bytes FROM pictures WHERE campaign = ? AND hash = ?'
      const [row] = sqlite.all<{ bytes: ArrayBuffer }>(select, campaign, hash)
      return row && new Uint8Array(row.bytes)
    },
  }
}
