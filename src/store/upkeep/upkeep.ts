import { closeSync, existsSync, ftruncate, openSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import pLimit from 'p-limit'
import type { Id } from '../../engine/state.ts'
import type { BackupReason, BackupState, Job, Losses } from '../../table/backups.ts'
import { backupFailure, backupFolder, backupPath, draftIn, keepAsItIs, removeDraft } from '../backups/backups.ts'
import { campaignsInBackup, fingerprintOf } from '../backups/contents.ts'
import { Damage } from '../database/damage.ts'
import { causeOf, isDiskFailure } from '../database/faults.ts'
import { freeBytes, makeFolder } from '../database/files.ts'
import { checkpoint, checkpointAndUnlock, fileIn, lockAndConfigure } from '../database/open.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { pacer } from '../pace.ts'
import { isRefusal, refuse } from '../words.ts'
import { bringBack } from './bring-back.ts'
import { copyDatabase } from './copy.ts'
import { eraseCampaign } from './erase.ts'
import { Reserve } from './reserve.ts'
import type { Pause } from './steps.ts'

/** With less room than this, some commands may no longer fit. */
const nearlyFull = 2 ** 20

/** Backs up, repairs, erases and brings back: one job at a time, in steps between which the tables play. */
export class Upkeep {
  readonly damage = new Damage()
  readonly reserve: Reserve
  readonly #sqlite: Sqlite
  readonly #folder: string
  readonly #wallClock: () => number
  readonly #isReadOnly: boolean
  readonly #inTurn = pLimit(1)
  #job: Job | undefined
  #stopsAt = Number.POSITIVE_INFINITY

  constructor(sqlite: Sqlite, folder: string, wallClock: () => number, isReadOnly: boolean) {
    this.#sqlite = sqlite
    this.#folder = folder
    this.#wallClock = wallClock
    this.#isReadOnly = isReadOnly
    this.reserve = new Reserve(folder)
    // A crash may have left one, as large as the database.
    for (const draft of isReadOnly ? [] : [draftIn(folder), draftIn(backupFolder(folder))]) removeDraft(draft)
  }

  get job(): Job | undefined {
    return this.#job
  }

  get disk(): BackupState['disk'] {
    return freeBytes(this.#folder) < nearlyFull ? 'full' : this.#isReadOnly ? 'readOnly' : 'sound'
  }

  get fingerprint(): string {
    return fingerprintOf(this.#sqlite)
  }

  /** Brings the main file up to date, so that a copy of it alone holds everything. */
  checkpoint(): void {
    if (!this.#isReadOnly) checkpoint(this.#sqlite)
  }

  /** For a small write that frees the way to more room: on a full disk, it is tried again with the reserve. */
  withReserve(write: () => void): void {
    try {
      write()
    } catch (thrown) {
      if (!isDiskFailure(thrown)) throw thrown
      const takeBack = this.reserve.lend()
      try {
        write()
      } finally {
        takeBack()
      }
    }
  }

  /** Gives the file that it wrote. What it could not read is then in `damage`. */
  backUp(reason: BackupReason, chosen?: string): Promise<string> {
    return this.#runJob('backup', async (pause) => {
      const pathFor = (kind: BackupReason): string => chosen ?? backupPath(this.#folder, kind, this.#wallClock())
      let file = pathFor(reason)
      try {
        makeFolder(dirname(file))
        const draft = draftIn(dirname(file))
        await copyDatabase(this.#sqlite, draft, pause, (found) => {
          this.damage.replaceLosses(found)
          file = pathFor(found.isFound && reason === 'automatic' ? 'salvage' : reason)
          renameSync(draft, file)
        })
        return file
      } catch (thrown) {
        throw backupFailure(thrown, file)
      }
    })
  }

  /** Goes on with a new file that holds all that can be read. The damaged one is `kept` among the backups. */
  repair(): Promise<{ kept: string; losses: Record<Id, Losses> }> {
    return this.#runJob('repair', async (pause) => {
      const kept = backupPath(this.#folder, 'before-repair', this.#wallClock())
      try {
        if (this.#isReadOnly) refuse('readOnlyDisk')
        makeFolder(backupFolder(this.#folder))
        return { kept, losses: await this.#rebuild(pause, kept) }
      } catch (thrown) {
        throw isRefusal(thrown, 'readOnlyDisk', 'stopping')
          ? thrown
          : refuse('repairFailed', { cause: causeOf(thrown) })
      }
    })
  }

  /** Leaves nothing of it in the file, and gives its room back to the disk. */
  erase(id: Id): Promise<void> {
    return this.#runJob('erase', async (pause) => {
      if (this.#isReadOnly) refuse('readOnlyDisk')
      // It may have been taken out of the bin while this job waited for its turn.
      if (this.#sqlite.exists('SELECT 1 FROM campaigns WHERE id = ? AND deleted_at IS NULL', id))
        refuse('unknownCampaign')
      const takeBack = this.reserve.lend()
      await eraseCampaign(this.#sqlite, id, pause).finally(takeBack)
      // Stray bytes may outlast their rows, but not a new file. With no room for one, the rest still stands.
      await this.#rebuild(pause).catch(() => undefined)
    })
  }

  /** Adds a campaign of a backup under a new id, and under its own name if none is given. */
  bringBack(file: string, campaign: Id, id: Id, name?: string): Promise<void> {
    return this.#runJob('bringBack', async (pause) => {
      const from = campaignsInBackup(file).find((each) => each.id === campaign) ?? refuse('unknownCampaign')
      try {
        await bringBack(this.#sqlite, file, from, { id, name: name ?? from.name }, pause)
      } catch (thrown) {
        // If this fails too, the next start clears what is left.
        await eraseCampaign(this.#sqlite, id, pause).catch(() => undefined)
        throw thrown
      }
    })
  }

  /** Leaves the jobs this long to end, then cuts them short. */
  async stop(graceMs: number): Promise<void> {
    this.#stopsAt = performance.now() + graceMs
    await this.#inTurn(() => undefined)
  }

  /** Replaces the database with a copy. Unless the old file is `kept`, the copy must have lost nothing. */
  async #rebuild(pause: Pause, kept?: string): Promise<Record<Id, Losses>> {
    const [file, draft] = [fileIn(this.#folder), draftIn(this.#folder)]
    // libsql closes the old file late, and only then would the disk get its room back: so it is emptied by hand.
    // Windows replaces no file that is open.
    let old: number | undefined
    let losses: Record<Id, Losses> = {}
    await copyDatabase(this.#sqlite, draft, pause, (found) => {
      this.damage.replaceLosses(found)
      losses = found.losses()
      if (!kept && Object.keys(losses).length > 0) return
      checkpointAndUnlock(this.#sqlite)
      this.#sqlite.close()
      try {
        if (kept) moveAside(file, kept)
        else if (process.platform !== 'win32') old = openSync(file, 'r+')
        renameSync(draft, file)
        this.damage.clear()
      } catch (thrown) {
        if (old !== undefined) closeSync(old)
        if (kept && !existsSync(file)) renameSync(kept, file)
        throw thrown
      } finally {
        this.#sqlite.reopen(file)
        lockAndConfigure(this.#sqlite)
      }
    })
    if (old !== undefined) await promisify(ftruncate)(old).finally(() => closeSync(old as number))
    return losses
  }

  #runJob<T>(kind: Job['kind'], work: (pause: Pause) => Promise<T>): Promise<T> {
    const job = { kind, share: 0 }
    const pace = pacer(() => performance.now() > this.#stopsAt && refuse('stopping'))
    const pause: Pause = async (share = job.share) => {
      job.share = share
      await pace()
    }
    return this.#inTurn(async () => {
      await pause()
      this.#job = job
      try {
        return await work(pause)
      } finally {
        this.#job = undefined
      }
    })
  }
}

function moveAside(file: string, kept: string): void {
  try {
    renameSync(file, kept)
  } catch (thrown) {
    // The host has linked the folder of the backups to another disk.
    if ((thrown as NodeJS.ErrnoException).code !== 'EXDEV') throw thrown
    keepAsItIs(file, kept)
  }
}
