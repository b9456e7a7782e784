import { createHash } from 'node:crypto'
import type { Id } from '../../engine/state.ts'
import type { Commit, Ledger } from '../../table/journal/journal.ts'
import type { Damage } from '../database/damage.ts'
import { unlessDamaged } from '../database/faults.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { EntityRows } from './entities.ts'
import { EntryRows } from './entries.ts'
import type { RowsAhead } from './read-ahead.ts'

/** It reads all that can be read, and notes the rest in `damage`. Its first reading may start from `ahead`. */
export function sqliteLedger(
  sqlite: Sqlite,
  campaign: Id,
  wallClock: () => number,
  damage: Damage,
  ahead?: RowsAhead,
): Ledger {
  const rows = new EntityRows(sqlite, campaign, damage)
  const entries = new EntryRows(sqlite, campaign, damage)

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

  function picture(hash: string): Uint8Array | undefined {
    const from = (source: string): { bytes: ArrayBuffer }[] | undefined =>
      unlessDamaged(() => sqlite.all(`SELECT bytes FROM ${source} WHERE campaign = ? AND hash = ?`, campaign, hash))
    const indexed = from('pictures')
    if (!indexed) damage.notePage()
    const found = indexed ?? from('pictures NOT INDEXED')
    if (found?.length === 0) return undefined
    const bytes = new Uint8Array(found?.[0]?.bytes ?? new ArrayBuffer(0))
    if (createHash('sha256').update(bytes).digest('hex') === hash) return bytes
    damage.noteLoss(campaign, 'pictures', hash)
    return undefined
  }

  return {
    entities: () => rows.read(ahead?.length ? ahead.splice(0) : undefined),
    entriesBefore: (seq, limit) => entries.before(seq, limit),
    entry: (id) => entries.withId(id),
    hasReceipt: (receipt) =>
      sqlite.exists('SELECT 1 FROM receipts WHERE campaign = ? AND receipt = ?', campaign, receipt),
    commit: (commit) => sqlite.transaction(() => write(commit)),
    picture,
  }
}
