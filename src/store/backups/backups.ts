// The files of the backups: their names, and how many are kept.
import {
  chmodSync,
  copyFileSync,
  createReadStream,
  createWriteStream,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { Refusal } from '../../engine/words/label.ts'
import { type BackupReason, type BackupSummary, backupReasons } from '../../table/backups.ts'
import { causeOf } from '../database/faults.ts'
import { flush, makeFolder, sizeOf } from '../database/files.ts'
import type { Key } from '../words.ts'

export interface Backup extends BackupSummary {
  file: string
}

const named = new RegExp(`^(\\d{4}-\\d\\d-\\d\\d)_(\\d\\d)-(\\d\\d)-(\\d\\d)_(${backupReasons.join('|')})\\.db$`)

/** An automatic backup stays if it is the newest of one of the latest so many seconds, days or months that have any. */
const periods = [
  { nameLength: '2000-01-01_00-00-00'.length, kept: 5 },
  { nameLength: '2000-01-01'.length, kept: 7 },
  { nameLength: '2000-01'.length, kept: 6 },
]

/** Where a data folder keeps its backups. */
export function backupFolder(data: string): string {
  return join(data, 'backups')
}

/** A name that is free, in UTC, so that names sort by age. */
export function backupPath(data: string, reason: BackupReason, now: number): string {
  const stamp = new Date(now).toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-')
  const file = join(backupFolder(data), `${stamp}_${reason}.db`)
  return existsSync(file) ? backupPath(data, reason, now + 1000) : file
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // Writing the next backup will say what is wrong with the folder.
    return []
  }
}

/** Those that lie in this very folder, newest first. */
export function backupsAt(folder: string): Backup[] {
  return namesIn(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hours, minutes, seconds, reason] = named.exec(name) ?? []
      const madeAt = Date.parse(`${day}T${hours}:${minutes}:${seconds}Z`)
      const file = join(folder, name)
      return reason && madeAt >= 0 ? [{ name, file, reason: reason as BackupReason, madeAt, bytes: sizeOf(file) }] : []
    })
}

/** Those of a data folder, newest first. */
export function backupsIn(data: string): Backup[] {
  return backupsAt(backupFolder(data))
}

/** It was made under a clock that was fast, or the clock is now slow. A name may be a few seconds ahead, to be free. */
export function isFromTheFuture({ madeAt }: BackupSummary, now: number): boolean {
  return madeAt > now + 60_000
}

/** Those from the future come last: they were made before the clock was put right. */
export function latestFirst(backups: readonly Backup[], now: number): Backup[] {
  const rank = (backup: Backup): number => Number(isFromTheFuture(backup, now))
  return backups.toSorted((one, other) => rank(one) - rank(other) || other.madeAt - one.madeAt)
}

/**
 * Thins out a folder's automatic backups, from `since` on. The others are the host's to delete.
 * Each kind is counted apart: neither damaged ones nor those from the future push any others out.
 */
export async function rotate(folder: string, now: number, since = 0): Promise<void> {
  const all = backupsAt(folder).filter(({ madeAt }) => madeAt >= since)
  const kinds = ['automatic', 'salvage'].flatMap((reason) =>
    [false, true].map((isAhead) =>
      all.filter((each) => each.reason === reason && isFromTheFuture(each, now) === isAhead),
    ),
  )
  for (const { file } of kinds.flatMap(surplusOf)) await rm(file, { force: true })
}

function surplusOf(backups: readonly Backup[]): Backup[] {
  const spared = periods.flatMap(({ nameLength, kept }) => {
    const periodOf = (backup: Backup | undefined): string | undefined => backup?.name.slice(0, nameLength)
    return backups.filter((backup, index) => periodOf(backup) !== periodOf(backups[index - 1])).slice(0, kept)
  })
  return backups.filter((backup) => !spared.includes(backup))
}

/** A backup is written here, then renamed: under its own name it is whole or absent. */
export function draftIn(folder: string): string {
  return join(folder, 'paravent-backup.partial')
}

export function removeDraft(draft: string): void {
  if (existsSync(draft)) rmSync(draft)
}

export function backupFailure(thrown: unknown, file: string): Refusal {
  if (thrown instanceof Refusal) return thrown
  return new Refusal('refusal.backupFailed' satisfies Key, { file, cause: causeOf(thrown) })
}

/** A copy that only its owner may read, since it holds every secret, and that is on the disk itself. */
export function copyPrivately(source: string, target: string): void {
  copyFileSync(source, target)
  try {
    chmodSync(target, 0o600)
  } catch {
    // The format of most USB keys has no owners.
  }
  flush(target)
}

/** Keeps a database byte for byte, be it damaged or of another format. Nobody may be writing to it. */
export function keepAsItIs(source: string, file: string): void {
  const draft = draftIn(dirname(file))
  try {
    makeFolder(dirname(file))
    copyPrivately(source, draft)
    renameSync(draft, file)
  } catch (thrown) {
    removeDraft(draft)
    throw backupFailure(thrown, file)
  }
}

/** Copies a backup to a folder that must be there: one that is missing is on a disk that has been unplugged. */
export async function copyBackup({ name, file }: Backup, folder: string, signal: AbortSignal): Promise<void> {
  const [draft, target] = [draftIn(folder), join(folder, name)]
  try {
    await pipeline(createReadStream(file), createWriteStream(draft, { mode: 0o600, flush: true }), { signal })
    renameSync(draft, target)
  } catch (thrown) {
    removeDraft(draft)
    throw backupFailure(thrown, target)
  }
}
