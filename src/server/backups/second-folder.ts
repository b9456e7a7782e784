import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import pLimit from 'p-limit'
import type { Label } from '../../engine/words/label.ts'
import { type Backup, backupsAt, copyBackup, rotate } from '../../store/backups/backups.ts'
import { preferenceInBackup } from '../../store/backups/contents.ts'
import { causeOf } from '../../store/database/faults.ts'
import type { Store } from '../../store/store.ts'
import { type Report, refusalFor } from '../failure.ts'
import { refuse } from '../words.ts'

const preference = 'secondBackupFolder'

/** As people paste it: Windows copies a path in quotes, and `~` is the home folder. */
function pathOf(typed: string): string {
  const path = typed
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=$|[\\/])/, homedir)
  return isAbsolute(path) && !path.includes('\0') ? resolve(path) : refuse('folderNotWhole', { folder: typed })
}

function isWithin(folder: string, outer: string): boolean {
  const path = relative(realpathSync(outer), existsSync(folder) ? realpathSync(folder) : folder)
  return path.split(sep)[0] !== '..' && !isAbsolute(path)
}

/** Only the last folder of the path is made: a longer one that is missing is a slip, or a disk that is unplugged. */
function tryWriting(folder: string): void {
  try {
    if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 })
    const probe = join(folder, 'paravent-test.partial')
    writeFileSync(probe, 'Paravent')
    rmSync(probe)
  } catch (thrown) {
    refuse('folderRefused', { folder, cause: causeOf(thrown) })
  }
}

/** Where the host has asked for a copy of each backup: another disk, or a folder that is synchronised. */
export class SecondFolder {
  readonly #store: Store
  readonly #wallClock: () => number
  readonly #report: Report
  readonly #stopping = new AbortController()
  readonly #inTurn = pLimit(1)
  #failure: Label | undefined

  constructor(store: Store, wallClock: () => number, report: Report) {
    this.#store = store
    this.#wallClock = wallClock
    this.#report = report
  }

  get folder(): string | undefined {
    const folder = this.#store.preference(preference)
    return typeof folder === 'string' ? folder : undefined
  }

  /** Why the last copy failed, if it did. */
  get failure(): Label | undefined {
    return this.#failure
  }

  backups(): Backup[] {
    const { folder } = this
    return folder === undefined ? [] : backupsAt(folder)
  }

  /** `null` stops the copies, and leaves those that are there. */
  choose(typed: string | null): void {
    const folder = typed === null ? null : pathOf(typed)
    if (folder && isWithin(folder, this.#store.folder)) refuse('folderIsData')
    if (folder) tryWriting(folder)
    this.#store.setPreference(preference, folder)
    this.#failure = undefined
  }

  /** A database that was emptied has forgotten the folder, which its last backup still names. */
  recall(backup: Backup | undefined): void {
    if (!backup || this.#store.preference(preference) !== undefined) return
    try {
      const folder = preferenceInBackup(backup.file, preference)
      if (typeof folder === 'string') this.#store.setPreference(preference, folder)
    } catch (thrown) {
      this.#report(thrown)
    }
  }

  /** Copies the backup, unless it is there already. It never throws: a failure is kept for the host to see. */
  receive(backup: Backup | undefined): Promise<void> {
    return this.#inTurn(() => backup && this.#copy(backup))
  }

  async stop(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.#stopping.abort(), graceMs)
    await this.#inTurn(() => undefined)
    clearTimeout(timer)
    this.#stopping.abort()
  }

  async #copy(backup: Backup): Promise<void> {
    const { signal } = this.#stopping
    try {
      const folder = signal.aborted ? undefined : this.folder
      if (folder === undefined) return
      if (!existsSync(join(folder, backup.name))) {
        await copyBackup(backup, folder, signal)
        await rotate(folder, this.#wallClock(), this.#store.emptiedAt)
      }
      this.#failure = undefined
    } catch (thrown) {
      if (signal.aborted) return
      const refusal = refusalFor(thrown, () => undefined)
      // Once, and not every few minutes for as long as a disk is unplugged.
      if (!this.#failure) this.#report(thrown)
      this.#failure = refusal.reason
    }
  }
}
