// Copies all that can be read of the database to a new file, while the tables play.
import { rmSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Id } from '../../engine/state.ts'
import { afterAll, type Ledger } from '../../table/journal/journal.ts'
import { Unreadable } from '../../table/journal/rebuild.ts'
import { lossesKey } from '../backups/contents.ts'
import { Damage } from '../database/damage.ts'
import { unlessDamaged } from '../database/faults.ts'
import { flush, freeBytes, sizeOf } from '../database/files.ts'
import { formatOf } from '../database/format.ts'
import { Sqlite } from '../database/sqlite.ts'
import { sqliteLedger } from '../ledger/ledger.ts'
import { Changes } from './changes.ts'
import { copyRows } from './rows.ts'
import { type Pause, tablesOf, usedBytes, withoutForeignKeys } from './steps.ts'

/** A table's write may have to wait for whatever else the system has yet to put on the disk. */
const flushedEvery = 4 * 2 ** 20

function createLike(sqlite: Sqlite, file: string): void {
  const schema = sqlite.all<{ sql: string }>('SELECT sql FROM main.sqlite_schema WHERE sql NOT NULL ORDER BY rowid')
  const empty = new Sqlite(file)
  try {
    // With no prepared statement, libsql does close the file.
    empty.script(`PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN;
      ${schema.map(({ sql }) => sql).join(';')}; PRAGMA user_version = ${formatOf(sqlite)}; COMMIT`)
  } finally {
    empty.close()
  }
}

/** Fills the schema `copy`. */
class Copy {
  readonly damage = new Damage()
  readonly #sqlite: Sqlite
  readonly #pause: () => Promise<void>

  constructor(sqlite: Sqlite, pause: () => Promise<void>) {
    this.#sqlite = sqlite
    this.#pause = pause
  }

  /** Calls `atEnd` at the moment when the copy is up to date. */
  async run(atEnd: () => void): Promise<void> {
    const tables = tablesOf(this.#sqlite)
    const changes = new Changes(this.#sqlite, tables)
    const campaigns = this.#sqlite.all<{ id: Id }>('SELECT id FROM main.campaigns NOT INDEXED').map(({ id }) => id)
    const withGaps = new Set<string>()
    try {
      changes.watch()
      for (const table of tables) {
        for (const finding of copyRows(this.#sqlite, table, campaigns)) {
          if (finding !== 'sound') withGaps.add(table.name)
          if (finding === 'damaged') this.damage.notePage()
          await this.#pause()
        }
      }
      for (const campaign of campaigns) {
        await this.#checkPictures(campaign)
        if (withGaps.has('entries')) await this.#fillJournal(campaign)
        if (withGaps.has('entities') || withGaps.has('amendments')) await this.#checkState(campaign)
      }
      while (!changes.catchUp()) await this.#pause()
      for (const [id, { records }] of Object.entries(this.damage.losses())) if (records > 0) this.#rewriteState(id)
    } finally {
      changes.stop()
    }
    atEnd()
  }

  #ledger(campaign: Id): Ledger {
    return sqliteLedger(this.#sqlite, campaign, Date.now, this.damage)
  }

  /** SQLite does not notice a picture's last page being overwritten, but its hash does. */
  async #checkPictures(campaign: Id): Promise<void> {
    const select = 'SELECT hash FROM pictures WHERE campaign = ?'
    const hashes = unlessDamaged(() => this.#sqlite.all<{ hash: string }>(select, campaign))
    if (!hashes) this.damage.notePage()
    for (const { hash } of hashes ?? []) {
      if (!this.#ledger(campaign).picture?.(hash))
        this.#sqlite.run('DELETE FROM copy.pictures WHERE campaign = ? AND hash = ?', campaign, hash)
      await this.#pause()
    }
  }

  /** Puts a notice in each gap. */
  async #fillJournal(campaign: Id): Promise<void> {
    const ledger = this.#ledger(campaign)
    const copied = 'SELECT 1 FROM copy.entries WHERE campaign = ? AND seq = ?'
    for (let seq = ledger.entriesBefore(afterAll, 1)[0]?.seq ?? 0; seq > 0; seq--) {
      const [entry] = this.#sqlite.exists(copied, campaign, seq) ? [] : ledger.entriesBefore(seq + 1, 1)
      const insert = 'INSERT OR IGNORE INTO copy.entries VALUES (?, ?, ?, ?)'
      if (entry) this.#write(insert, campaign, entry.seq, entry.id, JSON.stringify(entry))
      await this.#pause()
    }
  }

  /** Reading a state notes which of its entities are lost. */
  async #checkState(campaign: Id): Promise<void> {
    if (!unlessDamaged(() => this.#ledger(campaign).entities())) this.damage.noteLoss(campaign, 'records', '')
    await this.#pause()
  }

  /** What is left of an entity that cannot be read stays, as no JSON: the next opening mends it from the journal. */
  #rewriteState(campaign: Id): void {
    const state = unlessDamaged(() => this.#ledger(campaign).entities())
    if (!state) return
    for (const table of ['amendments', 'entities'])
      this.#write(`DELETE FROM copy.${table} WHERE campaign = ?`, campaign)
    for (const [key, value] of state) {
      const json = value instanceof Unreadable ? `${value.text.replaceAll('\0', '')}\n…` : JSON.stringify(value)
      this.#write('INSERT INTO copy.entities VALUES (NULL, ?, ?, ?)', campaign, key, json)
    }
  }

  #write(sql: string, ...values: (string | number)[]): void {
    withoutForeignKeys(this.#sqlite, () => this.#sqlite.run(sql, ...values))
  }
}

function refuseIfNoRoom(sqlite: Sqlite, folder: string): void {
  // Filling the disk only to fail would have the tables' commands refused meanwhile.
  if (freeBytes(folder) < usedBytes(sqlite)) throw Object.assign(new Error('No room'), { code: 'ENOSPC' })
}

/**
 * Writes the database to `draft`, and hands that to `keep` before any table can play again. The copy then equals
 * the database, but for what `keep` is told was lost. Whatever `keep` leaves under that name is removed.
 */
export async function copyDatabase(
  sqlite: Sqlite,
  draft: string,
  pause: Pause,
  keep: (damage: Damage) => void,
): Promise<void> {
  rmSync(draft, { force: true })
  refuseIfNoRoom(sqlite, dirname(draft))
  // It holds every secret, so only its owner may read it.
  writeFileSync(draft, '', { flag: 'wx', mode: 0o600 })
  const total = usedBytes(sqlite)
  let [isAttached, flushed] = [false, 0]

  function detach(): void {
    if (isAttached) sqlite.script('DETACH copy')
    isAttached = false
  }

  const copy = new Copy(sqlite, async () => {
    const size = sizeOf(draft)
    if (size - flushed > flushedEvery) {
      flushed = size
      const handle = await open(draft, 'r+')
      await handle.datasync().finally(() => handle.close())
    }
    await pause(Math.min(size / total, 0.99))
  })

  try {
    createLike(sqlite, draft)
    sqlite.run('ATTACH ? AS copy', draft)
    isAttached = true
    sqlite.script('PRAGMA copy.journal_mode = MEMORY; PRAGMA copy.synchronous = OFF; PRAGMA copy.secure_delete = ON')
    await copy.run(() => {
      sqlite.run(
        'INSERT OR REPLACE INTO copy.preferences VALUES (?, ?)',
        lossesKey,
        JSON.stringify(copy.damage.losses()),
      )
      detach()
      flush(draft)
      keep(copy.damage)
    })
  } finally {
    detach()
    rmSync(draft, { force: true })
  }
}
