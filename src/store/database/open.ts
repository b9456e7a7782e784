import { accessSync, constants, existsSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '../../engine/words/label.ts'
import { backupPath, keepAsItIs } from '../backups/backups.ts'
import { isRefusal, type Key, refuse } from '../words.ts'
import { isDamage, isDiskFailure } from './faults.ts'
import { makeFolder, uriOf } from './files.ts'
import { formatOf, migrate, migrations } from './format.ts'
import { Sqlite } from './sqlite.ts'

export function fileIn(folder: string): string {
  return join(folder, 'paravent.db')
}

/** libsql keeps the file open until its statements are collected, so the lock is given up by hand. */
function unlock(sqlite: Sqlite): void {
  sqlite.script('PRAGMA locking_mode = NORMAL; PRAGMA user_version')
}

function knownFormat(sqlite: Sqlite, file: string, known: number): number {
  // The lock is the system's, so it ends with the process, however that ends.
  sqlite.script('PRAGMA locking_mode = EXCLUSIVE')
  const format = formatOf(sqlite)
  if (format <= known) return format
  unlock(sqlite)
  refuse('newerFormat', { file, format, known })
}

/** Keeps the database from any other program, and sets it up for play. */
export function lockAndConfigure(sqlite: Sqlite): void {
  sqlite.script('PRAGMA locking_mode = EXCLUSIVE')
  // A new file can be made to shrink when a campaign is erased. It is too late for any other.
  if (formatOf(sqlite) === 0) sqlite.script('PRAGMA auto_vacuum = INCREMENTAL')
  sqlite.script('BEGIN EXCLUSIVE; COMMIT')
  sqlite.script('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON')
  // What is deleted is overwritten, wherever that costs no further write.
  sqlite.script('PRAGMA secure_delete = FAST')
  // Every table waits while the latest pages are copied to the main file: 25 ms at a time, by default.
  sqlite.script('PRAGMA wal_autocheckpoint = 250')
  // 32 MB: the pages that some hundreds of tables write to. The default holds those of fifty.
  sqlite.script('PRAGMA cache_size = -32000')
  // Savepoints would otherwise need room in the system's temporary folder.
  sqlite.script('PRAGMA temp_store = MEMORY')
  checkpoint(sqlite)
}

/**
 * Commands go to the write-ahead log, which is quicker. This copies them to the main file, so that it is whole by
 * itself. On a full disk both must wait, and the database works without.
 */
export function checkpoint(sqlite: Sqlite): void {
  try {
    sqlite.all('PRAGMA main.journal_mode = WAL')
    sqlite.all('PRAGMA main.wal_checkpoint')
  } catch (thrown) {
    if (!isDiskFailure(thrown)) throw thrown
  }
}

/** Leaves one file, unlocked. */
export function checkpointAndUnlock(sqlite: Sqlite): void {
  sqlite.all('PRAGMA main.journal_mode = DELETE')
  unlock(sqlite)
}

/** Opens the folder's database in the current format and holds it alone, or refuses with the cause. */
export function openDatabase(folder: string, now: number, steps: readonly string[] = migrations): Sqlite {
  const file = fileIn(folder)
  let sqlite: Sqlite | undefined
  let format: number | undefined
  try {
    makeFolder(folder)
    for (const path of [folder, file].filter(existsSync)) accessSync(path, constants.R_OK | constants.W_OK)
    sqlite = new Sqlite(file)
    format = knownFormat(sqlite, file, steps.length)
    if (format > 0 && format < steps.length) {
      checkpointAndUnlock(sqlite)
      keepAsItIs(file, backupPath(folder, 'before-upgrade', now))
    }
    lockAndConfigure(sqlite)
    if (format < steps.length) migrate(sqlite, steps)
    return sqlite
  } catch (thrown) {
    if (sqlite && format !== undefined) closeDatabase(sqlite)
    else sqlite?.close()
    throw thrown instanceof Refusal ? thrown : refusalFor(thrown as NodeJS.ErrnoException, folder)
  }
}

function openReadOnly(folder: string, options: string): Sqlite {
  let sqlite: Sqlite | undefined
  try {
    sqlite = new Sqlite(uriOf(fileIn(folder), options))
    knownFormat(sqlite, fileIn(folder), migrations.length)
    sqlite.script('PRAGMA temp_store = MEMORY')
    // An earlier format lacks only this.
    if (!sqlite.exists(`SELECT 1 FROM sqlite_schema WHERE name = 'pictures'`))
      sqlite.script('CREATE TEMP TABLE pictures (campaign, hash, bytes)')
    return sqlite
  } catch (thrown) {
    sqlite?.close()
    throw thrown instanceof Refusal ? thrown : refusalFor(thrown as NodeJS.ErrnoException, folder)
  }
}

/** Opens a database that cannot be written to, with whatever a crash left beside it. */
export function openToRead(folder: string): Sqlite {
  try {
    return openReadOnly(folder, 'mode=ro')
  } catch (thrown) {
    if (!isRefusal(thrown, 'unusableFolder')) throw thrown
    // SQLite reads the write-ahead log only under a writer's lock, or with no locks at all.
    // The first try has shown that nobody holds one.
    return openReadOnly(folder, `mode=ro&vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`)
  }
}

export function closeDatabase(sqlite: Sqlite): void {
  try {
    checkpointAndUnlock(sqlite)
  } catch (thrown) {
    // On a full disk the latest commands stay in the write-ahead log, where the next start finds them.
    if (!isDiskFailure(thrown) && (thrown as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw thrown
  } finally {
    sqlite.close()
  }
}

/** Turns an error of SQLite's into a refusal for the host. Any other is given back as it is. */
export function explained(thrown: unknown, folder: string): unknown {
  const error = thrown as NodeJS.ErrnoException
  return error.code?.startsWith('SQLITE_') ? refusalFor(error, folder) : thrown
}

function refusalFor(error: NodeJS.ErrnoException, folder: string): Refusal {
  const { code = '', message } = error
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new Refusal('refusal.folderInUse' satisfies Key, { folder })
  if (isDamage(error) || /^SQLITE_(NOTADB|ERROR)/.test(code)) {
    return new Refusal('refusal.damagedDatabase' satisfies Key, { file: fileIn(folder), cause: message })
  }
  return new Refusal('refusal.unusableFolder' satisfies Key, { folder, cause: code || message })
}
