import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '../../engine/words/label.ts'
import { makeFolder, sizeOf, withDatabase } from '../database/files.ts'
import { explained, fileIn } from '../database/open.ts'
import { isRefusal, type Key } from '../words.ts'
import { backupPath, copyPrivately, keepAsItIs } from './backups.ts'
import { checkFormat, readingBackup } from './contents.ts'

/** Reads the whole copy, and names the original in a refusal. */
function check(copy: string, file: string): void {
  readingBackup(file, () =>
    withDatabase(copy, (sqlite) => {
      checkFormat(sqlite, file)
      const [verdict] = sqlite.all<{ integrity_check: string }>('PRAGMA file.integrity_check(1)')
      if (verdict?.integrity_check !== 'ok') throw new Error(verdict?.integrity_check.split('\n').at(-1))
      sqlite.all('SELECT 1 FROM campaigns, entities, entries, tokens LIMIT 1')
      sqlite.all('PRAGMA file.journal_mode = DELETE')
    }),
  )
}

/** Copies the folder's database byte for byte, since it may be damaged or newer: that is when one restores. */
function keepCurrent(folder: string, now: number): string | null {
  const current = fileIn(folder)
  if (!existsSync(current)) return null
  const kept = sizeOf(current) > 0 ? backupPath(folder, 'before-restore', now) : null
  try {
    // Refuses a folder in use, and takes in what a crash left beside the database.
    withDatabase(current, (sqlite) => sqlite.script('BEGIN EXCLUSIVE; COMMIT; PRAGMA file.journal_mode = DELETE'))
  } catch (thrown) {
    const refusal = explained(thrown, folder)
    if (isRefusal(refusal, 'folderInUse', 'unusableFolder')) throw refusal
  }
  if (kept) keepAsItIs(current, kept)
  if (kept && existsSync(`${current}-wal`)) renameSync(`${current}-wal`, `${kept}-wal`)
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(current + suffix, { force: true })
  return kept
}

/** Puts a backup in place of the folder's database, and gives the file where the former one is kept. */
export function restoreBackup(folder: string, file: string, now: number): string | null {
  const draft = join(folder, 'paravent-restore.partial')
  try {
    makeFolder(folder)
    copyPrivately(file, draft)
    // The database of a server that crashed comes with its latest commands in its write-ahead log.
    if (existsSync(`${file}-wal`)) copyPrivately(`${file}-wal`, `${draft}-wal`)
    check(draft, file)
    const kept = keepCurrent(folder, now)
    renameSync(draft, fileIn(folder))
    return kept
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown
    const { code } = thrown as NodeJS.ErrnoException
    throw code ? new Refusal('refusal.unusableFolder' satisfies Key, { folder, cause: code }) : thrown
  } finally {
    for (const left of [draft, `${draft}-wal`, `${draft}-shm`].filter(existsSync)) rmSync(left)
  }
}
