import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '../engine/words/label.ts'
import { backupPath, writeBackup } from './backups.ts'
import { formatOf, migrate, migrations } from './format.ts'
import { Sqlite } from './sqlite.ts'
import { type Key, refuse } from './words.ts'

export function fileIn(folder: string): string {
  return join(folder, 'paravent.db')
}

/** Opens the folder's database in the current format and holds it alone, or refuses with the cause. */
export function openDatabase(folder: string, now: number, steps: readonly string[] = migrations): Sqlite {
  const file = fileIn(folder)
  let sqlite: Sqlite | undefined
  let isHeld = false
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    for (const path of [folder, file].filter(existsSync)) accessSync(path, constants.R_OK | constants.W_OK)
    sqlite = new Sqlite(file)
    const format = formatOf(sqlite)
    if (format > steps.length) refuse('newerFormat', { file, format, known: steps.length })
    // The lock is the system's, so it ends with the process, however that ends.
    sqlite.script('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL')
    isHeld = true
    sqlite.script('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON')
    // Every table waits while the latest pages are copied to the main file: 25 ms at a time, by default.
    sqlite.script('PRAGMA wal_autocheckpoint = 250')
    // 32 MB: the pages that some hundreds of tables write to. The default holds those of fifty.
    sqlite.script('PRAGMA cache_size = -32000')
    // Savepoints would otherwise need room in the system's temporary folder.
    sqlite.script('PRAGMA temp_store = MEMORY')
    if (format > 0 && format < steps.length) writeBackup(sqlite, backupPath(folder, 'before-upgrade', now))
    migrate(sqlite, steps)
    return sqlite
  } catch (thrown) {
    if (sqlite && isHeld) closeDatabase(sqlite)
    else sqlite?.close()
    throw thrown instanceof Refusal ? thrown : refusalFor(thrown as NodeJS.ErrnoException, folder)
  }
}

/** Leaves one file, unlocked. */
export function closeDatabase(sqlite: Sqlite): void {
  try {
    // libsql keeps the file open until its statements are collected, so the lock is given up by hand.
    sqlite.script('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version')
  } catch (thrown) {
    // On a full disk the latest commands stay in the second file, where the next start finds them.
    if (!isDiskFailure(thrown)) throw thrown
  } finally {
    sqlite.close()
  }
}

/** Turns an error of SQLite's into a refusal for the host. Any other is given back as it is. */
export function explained(thrown: unknown, folder: string): unknown {
  const error = thrown as NodeJS.ErrnoException
  return error.code?.startsWith('SQLITE_') ? refusalFor(error, folder) : thrown
}

/** Whether the disk is at fault, and not the program. */
export function isDiskFailure(thrown: unknown): thrown is NodeJS.ErrnoException {
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/.test((thrown as NodeJS.ErrnoException | null)?.code ?? '')
}

function refusalFor({ code = '', message }: NodeJS.ErrnoException, folder: string): Refusal {
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new Refusal('refusal.folderInUse' satisfies Key, { folder })
  if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) {
    return new Refusal('refusal.damagedDatabase' satisfies Key, { file: fileIn(folder), cause: message })
  }
  return new Refusal('refusal.unusableFolder' satisfies Key, { folder, cause: code || message })
}
