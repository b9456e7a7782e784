import { type Label, Refusal } from '../../engine/words/label.ts'
import {
  type Backup,
  backupFolder,
  backupsIn,
  isFromTheFuture,
  latestFirst,
  rotate,
} from '../../store/backups/backups.ts'
import { fingerprintOfBackup } from '../../store/backups/contents.ts'
import { fileIn } from '../../store/database/open.ts'
import type { Store } from '../../store/store.ts'
import { lostName } from '../../store/summaries.ts'
import type { BackupState, BackupSummary, DamagedCampaign } from '../../table/backups.ts'
import { type Report, refusalFor } from '../failure.ts'
import type { Limits } from '../limits.ts'
import { isRefusal, type Key, refuse } from '../words.ts'
import { SecondFolder } from './second-folder.ts'
import { WholeCopies } from './whole-copies.ts'

const hour = 3_600_000

/** A stop waits this long for a backup under way. Windows allows a console that closes a few seconds in all. */
const graceMs = 2000

/** The others are copies of a file as it was found, which may be damaged or of an earlier format. */
const madeInPlay = ['automatic', 'salvage', 'manual']

function summaryOf({ file: _file, ...summary }: Backup): BackupSummary {
  return summary
}

/** Makes the automatic backups, and knows how the last one went. */
export class Backups {
  readonly second: SecondFolder
  readonly #store: Store
  readonly #limits: Limits
  readonly #wallClock: () => number
  readonly #report: Report
  readonly #wholeCopies = new WholeCopies()
  #timers: NodeJS.Timeout[] = []
  #failure: Label | undefined
  #isBackingUp = false
  /** Damage has been met, or was known at the last stop, and only a backup can tell how far it goes. */
  #hasUnmeasuredDamage = false

  constructor(store: Store, limits: Limits, wallClock: () => number, report: Report) {
    this.#store = store
    this.#limits = limits
    this.#wallClock = wallClock
    this.#report = report
    this.second = new SecondFolder(store, wallClock, report)
  }

  start(): void {
    const { upkeep } = this.#store
    this.#hasUnmeasuredDamage = this.#latest()?.reason === 'salvage'
    upkeep.damage.onFound = () => {
      this.#hasUnmeasuredDamage = true
      setImmediate(() => this.#backUpIfDue())
    }
    if (this.#store.emptiedAt !== undefined) {
      this.#warn('refusal.foundEmpty', { file: fileIn(this.#store.folder) })
      this.second.recall(this.#latest())
    }
    if (upkeep.disk !== 'sound') this.#warn(upkeep.disk === 'full' ? 'refusal.startedFull' : 'refusal.startedReadOnly')
    upkeep.checkpoint()
    this.#timers = [
      setInterval(() => this.#backUpIfDue(), this.#limits.backupCheckMs),
      setInterval(() => upkeep.checkpoint(), this.#limits.settleMs),
    ]
    void this.#backUpIfDue()
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers.splice(0)) clearInterval(timer)
    await this.#store.upkeep.stop(graceMs)
    await this.second.stop(graceMs)
  }

  /** Gives the file that it wrote. The second folder gets its copy afterwards. */
  async make(reason: 'automatic' | 'manual'): Promise<string> {
    const { folder, upkeep, emptiedAt } = this.#store
    try {
      const file = await upkeep.backUp(reason)
      this.#failure = undefined
      this.#hasUnmeasuredDamage = false
      // One that cannot be removed, because some program has it open, takes nothing from the new one.
      await rotate(backupFolder(folder), this.#wallClock(), emptiedAt).catch(this.#report)
      void this.copyLatest()
      for (const { name, losses } of this.#damaged()) this.#warn('refusal.campaignDamaged', { name, ...losses })
      return file
    } catch (thrown) {
      if (isRefusal(thrown, 'backupFailed')) this.#failure = refusalFor(thrown, this.#report).reason
      throw thrown
    }
  }

  copyLatest(): Promise<void> {
    return this.second.receive(this.#latest())
  }

  /** In either folder. */
  named(name: string): Backup {
    return this.#all().find((backup) => backup.name === name) ?? refuse('unknownBackup')
  }

  state(): BackupState {
    const { folder, upkeep, emptiedAt } = this.#store
    const latest = this.#latest()?.madeAt
    const { folder: second, failure } = this.second
    return {
      folder: backupFolder(folder),
      backups: this.#all().map(summaryOf),
      latest,
      failure: this.#failure,
      second: second ? { folder: second, latest: this.#latest(this.second.backups())?.madeAt, failure } : undefined,
      job: upkeep.job,
      damage: upkeep.damage.isFound ? this.#damaged() : undefined,
      emptiedAt,
      disk: upkeep.disk,
    }
  }

  /** For the terminal. The home page has it from `state`. */
  #warn(key: Key, params?: Record<string, string | number>): void {
    this.#report(new Refusal(key, params))
  }

  async #backUpIfDue(): Promise<void> {
    if (this.#isBackingUp || this.#timers.length === 0) return
    this.#isBackingUp = true
    try {
      this.#store.upkeep.reserve.keep(this.#limits.reserveBytes)
      if (this.#isDue()) await this.make('automatic')
      else void this.copyLatest()
    } catch (fault) {
      if (!isRefusal(fault, 'stopping')) this.#report(fault)
    } finally {
      this.#isBackingUp = false
    }
  }

  /** Hourly, if anything has been played. That is told by what the last backup holds, since clocks may be wrong. */
  #isDue(): boolean {
    if (this.#store.everyCampaign().length === 0) return false
    const last = this.#latest()
    if (!last || this.#hasUnmeasuredDamage) return true
    return this.#wallClock() - last.madeAt >= hour && fingerprintOfBackup(last.file) !== this.#store.upkeep.fingerprint
  }

  #latest(backups: readonly Backup[] = backupsIn(this.#store.folder)): Backup | undefined {
    const now = this.#wallClock()
    return backups.find((backup) => madeInPlay.includes(backup.reason) && !isFromTheFuture(backup, now))
  }

  #all(): Backup[] {
    const byName = new Map(
      [...this.second.backups(), ...backupsIn(this.#store.folder)].map((each) => [each.name, each]),
    )
    return latestFirst([...byName.values()], this.#wallClock())
  }

  #damaged(): DamagedCampaign[] {
    const losses = this.#store.upkeep.damage.losses()
    const candidates = this.#all().filter(({ reason }) => madeInPlay.includes(reason) || reason === 'before-upgrade')
    return this.#store.everyCampaign().flatMap(({ id, name }) => {
      const lost = losses[id]
      if (!lost) return []
      const whole = this.#wholeCopies.find(candidates, id)
      const known = name === lostName ? (whole?.name ?? name) : name
      return [{ id, name: known, losses: lost, whole: whole && summaryOf(whole.backup) }]
    })
  }
}
