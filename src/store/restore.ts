import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Refusal } from '../engine/words/label.ts'
import { backupPath, secure } from './backups.ts'
import { closeDatabase, fileIn, openDatabase } from './database.ts'
import { formatOf, migrations } from './format.ts'
import { Sqlite } from './sqlite.ts'
import { isRefusal, type Key, refuse } from './words.ts'

/** Reads the whole copy, and names the original in a refusal. */
function check(copy: string, file: string): void {
  let sqlite: Sqlite | undefined
  try {
    sqlite = new Sqlite(copy)
    const format = formatOf(sqlite)
    if (format > migrations.length) refuse('newerFormat', { file, format, known: migrations.length })
    const [verdict] = sqlite.all<{ integrity_check: string }>('PRAGMA integrity_check(1)')
    if (verdict?.integrity_check !== 'ok') throw new Error(verdict?.integrity_check.split('\n').at(-1))
    sqlite.all('SELECT 1 FROM campaigns, entities, entries, tokens LIMIT 1')
    sqlite.script('PRAGMA journal_mode = DELETE')
  } catch (thrown) {
    throw thrown instanceof Refusal
      ? thrown
      : new Refusal('refusal.badBackup' satisfies Key, { file, cause: (thrown as Error).message })
  } finally {
    sqlite?.close()
  }
}

/** Copies the folder's database byte for byte, since it may be damaged or newer: that is when one restores. */
function keepCurrent(folder: string, now: number): string | null {
  const current = fileIn(folder)
  if (!existsSync(current)) return null
  try {
    // Refuses a folder in use, and takes in what a crash left beside the database.
    closeDatabase(openDatabase(folder, now))
  } catch (thrown) {
    if (isRefusal(thrown, 'folderInUse', 'unusableFolder')) throw thrown
  }
  const kept = backupPath(folder, 'before-restore', now)
  mkdirSync(dirname(kept), { recursive: true, mode: 0o700 })
  copyFileSync(current, kept)
  secure(kept)
  if (existsSync(`${current}-wal`)) renameSync(`${current}-wal`, `${kept}-wal`)
  for (const suffix of ['-shm', '-journal']) rmSync(current + suffix, { force: true })
  return kept
}

/** Puts a backup in place of the folder's database, and gives the file where the former one is kept. */
export function restoreBackup(folder: string, file: string, now: number): string | null {
  const draft = join(folder, 'paravent-restore.partial')
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    copyFileSync(file, draft)
    // The database of a server that crashed comes with its latest commands in a second file.
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${draft}-wal`)
    secure(draft)
    check(draft, file)
    const kept = keepCurrent(folder, now)
    // Windows renames no open file, and libsql closes its files late.
    if (process.platform === 'win32') copyFileSync(draft, fileIn(folder))
    else renameSync(draft, fileIn(folder))
    return kept
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown
    const { code } = thrown as NodeJS.ErrnoException
    throw code ? new Refusal('refusal.unusableFolder' satisfies Key, { folder, cause: code }) : thrown
  } finally {
    if (process.platform !== 'win32') {
      for (const left of [draft, `${draft}-wal`, `${draft}-shm`].filter(existsSync)) rmSync(left)
    }
  }
}
