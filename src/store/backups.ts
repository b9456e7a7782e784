import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import type { Sqlite } from './sqlite.ts'
import { refuse } from './words.ts'

const reasons = ['automatic', 'manual', 'before-upgrade', 'before-restore'] as const
export type Reason = (typeof reasons)[number]

export interface Backup {
  name: string
  file: string
  reason: Reason
  /** Milliseconds since 1970. */
  madeAt: number
  bytes: number
}

const named = new RegExp(`^(\\d{4}-\\d\\d-\\d\\d)_(\\d\\d)-(\\d\\d)-(\\d\\d)_(${reasons.join('|')})\\.db$`)

/** An automatic backup stays if it is the newest of one of the latest so many seconds, days or months that have any. */
const periods = [
  { nameLength: '2000-01-01_00-00-00'.length, kept: 5 },
  { nameLength: '2000-01-01'.length, kept: 7 },
  { nameLength: '2000-01'.length, kept: 6 },
]

/** A name that is free, in UTC, so that names sort by age. */
export function backupPath(folder: string, reason: Reason, now: number): string {
  const stamp = new Date(now).toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-')
  const file = join(folder, 'backups', `${stamp}_${reason}.db`)
  return existsSync(file) ? backupPath(folder, reason, now + 1000) : file
}

/** Newest first. */
export function backupsIn(folder: string): Backup[] {
  const shelf = join(folder, 'backups')
  const names = existsSync(shelf) && statSync(shelf).isDirectory() ? readdirSync(shelf).sort().reverse() : []
  return names.flatMap((name) => {
    const [, day, hours, minutes, seconds, reason] = named.exec(name) ?? []
    const madeAt = Date.parse(`${day}T${hours}:${minutes}:${seconds}Z`)
    const file = join(shelf, name)
    return reason && madeAt >= 0 ? [{ name, file, reason: reason as Reason, madeAt, bytes: statSync(file).size }] : []
  })
}

/** Waits until the file is on the disk itself. It holds every secret, so only its owner may read it. */
export function secure(file: string): void {
  chmodSync(file, 0o600)
  const descriptor = openSync(file, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** The file is whole or absent. A damaged database fails here, so it never pushes good backups out. */
export function writeBackup(sqlite: Sqlite, file: string): void {
  const draft = join(dirname(file), 'paravent-backup.partial')
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    rmSync(draft, { force: true })
    sqlite.run('VACUUM INTO ?', draft)
    secure(draft)
    renameSync(draft, file)
  } catch (thrown) {
    if (existsSync(draft)) rmSync(draft)
    const { code, message } = thrown as NodeJS.ErrnoException
    refuse('backupFailed', { file, cause: code ?? message })
  }
}

/** Thins out the automatic backups. The others are the host's to delete. */
export function rotate(folder: string): void {
  const automatic = backupsIn(folder).filter(({ reason }) => reason === 'automatic')
  const spared = periods.flatMap(({ nameLength, kept }) => {
    const periodOf = (backup: Backup | undefined): string | undefined => backup?.name.slice(0, nameLength)
    return automatic.filter((backup, index) => periodOf(backup) !== periodOf(automatic[index - 1])).slice(0, kept)
  })
  for (const backup of automatic) if (!spared.includes(backup)) rmSync(backup.file)
}
