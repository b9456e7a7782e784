import type { Id } from '../engine/state.ts'
import type { Commit, Entry, Ledger } from '../table/journal.ts'
import type { Sqlite } from './sqlite.ts'

export function sqliteLedger(sqlite: Sqlite, campaign: Id, wallClock: () => number): Ledger {
  function entries(condition: string, ...values: (string | number)[]): Entry[] {
    return sqlite
      .all<{ json: string }>(`SELECT json FROM entries WHERE campaign = ? AND ${condition}`, campaign, ...values)
      .map(({ json }) => JSON.parse(json))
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
      const select = 'SELECT key, json FROM entities WHERE campaign = ? ORDER BY position'
      const rows = sqlite.all<{ key: string; json: string }>(select, campaign)
      return new Map(rows.map(({ key, json }) => [key, JSON.parse(json)]))
    },
    entriesBefore: (seq, limit) => entries('seq < ? ORDER BY seq DESC LIMIT ?', seq, limit),
    entry: (id) => entries('id = ?', id)[0],
    hasReceipt: (receipt) =>
      sqlite.all('SELECT 1 FROM receipts WHERE campaign = ? AND receipt = ?', campaign, receipt).length > 0,
    commit: (commit) => sqlite.transaction(() => write(commit)),
  }
}
