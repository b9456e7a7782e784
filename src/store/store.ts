import type { Json } from '../engine/data.ts'
import type { Game } from '../engine/game.ts'
import type { Id } from '../engine/state.ts'
import { type Commit, type Ledger, memoryLedger } from '../table/journal/journal.ts'
import { Unreadable } from '../table/journal/rebuild.ts'
import type { Surroundings } from '../table/journal/transaction.ts'
import type { CampaignSummary } from '../table/routes.ts'
import { Table } from '../table/table.ts'
import { versionsIn } from '../table/upgrades/campaign.ts'
import { stepsSince } from '../table/upgrades/versions.ts'
import { backupsIn } from './backups/backups.ts'
import { isDiskFailure, unlessDamaged } from './database/faults.ts'
import { sizeOf } from './database/files.ts'
import { recordFrom } from './database/json.ts'
import { closeDatabase, fileIn, openDatabase, openToRead } from './database/open.ts'
import type { Sqlite } from './database/sqlite.ts'
import { Imports } from './imports/imports.ts'
import { sqliteLedger } from './ledger/ledger.ts'
import { type RowsAhead, readAhead } from './ledger/read-ahead.ts'
import { Snapshots } from './ledger/snapshots.ts'
import { openUnsaved } from './ledger/unsaved.ts'
import { summariesIn } from './summaries.ts'
import { Tokens } from './tokens.ts'
import { Upkeep } from './upkeep/upkeep.ts'
import { isRefusal, refuse } from './words.ts'

const emptiedKey = 'foundEmptyAt'

/** A database that cannot be written to, or upgraded for want of a backup, can still be read and rescued. */
function opened(folder: string, now: number): { sqlite: Sqlite; isReadOnly: boolean } {
  try {
    return { sqlite: openDatabase(folder, now), isReadOnly: false }
  } catch (thrown) {
    if (!isRefusal(thrown, 'unusableFolder', 'backupFailed') || sizeOf(fileIn(folder)) === 0) throw thrown
    return { sqlite: openToRead(folder), isReadOnly: true }
  }
}

/** All that a server keeps. Only one can be open on a folder at a time. */
export class Store {
  readonly folder: string
  readonly tokens: Tokens
  readonly imports: Imports
  readonly snapshots = new Snapshots()
  readonly upkeep: Upkeep
  readonly #sqlite: Sqlite
  readonly #wallClock: () => number
  /** The campaigns whose opening could not be saved. */
  readonly #unsaved = new Map<Id, Ledger>()
  #beforeUpgrade: Promise<void> | undefined
  #mayUpgrade = false

  constructor(folder: string, wallClock: () => number) {
    this.folder = folder
    const { sqlite, isReadOnly } = opened(folder, wallClock())
    this.#sqlite = sqlite
    this.#wallClock = wallClock
    this.tokens = new Tokens(this.#sqlite)
    this.imports = new Imports(this.#sqlite, wallClock)
    this.upkeep = new Upkeep(sqlite, folder, wallClock, isReadOnly)
    if (!isReadOnly && this.#isBlank() && backupsIn(folder).length > 0) this.setPreference(emptiedKey, wallClock())
  }

  /** When the database was found empty or missing beside its backups, until the host has taken note. */
  get emptiedAt(): number | undefined {
    const time = this.preference(emptiedKey)
    return typeof time === 'number' ? time : undefined
  }

  forgetEmptying(): void {
    this.setPreference(emptiedKey, null)
  }

  /** Latest played first. */
  campaigns(): CampaignSummary[] {
    return summariesIn(this.#sqlite, 'WHERE deleted_at IS NULL ORDER BY played_at DESC, rowid DESC')
  }

  campaign(id: Id): CampaignSummary | undefined {
    return summariesIn(this.#sqlite, 'WHERE id = ? AND deleted_at IS NULL', id)[0]
  }

  /** The deleted campaigns, latest deleted first. */
  bin(): CampaignSummary[] {
    return summariesIn(this.#sqlite, 'WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC')
  }

  /** Those of the bin too. */
  everyCampaign(): CampaignSummary[] {
    return [...this.campaigns(), ...this.bin()]
  }

  setDeleted(id: Id, isDeleted: boolean): void {
    const deletedAt = isDeleted ? Math.floor(this.#wallClock()) : null
    this.upkeep.withReserve(() => this.#sqlite.run('UPDATE campaigns SET deleted_at = ? WHERE id = ?', deletedAt, id))
  }

  /** Keeps all that `fill` commits or, if it throws, nothing. */
  async createCampaign(id: Id, game: string, fill: (ledger: Ledger) => unknown): Promise<void> {
    // Drafted in memory: a transaction left open across an `await` would take in other tables' commands.
    const draft = memoryLedger()
    const commits: Commit[] = []
    await fill({
      ...draft,
      commit(commit) {
        draft.commit(commit)
        commits.push(commit)
      },
    })
    this.addCampaign(id, game, commits)
  }

  /** All at once, where `imports` lets the tables play meanwhile. */
  addCampaign(id: Id, game: string, commits: readonly Commit[]): void {
    const ledger = this.ledger(id)
    this.#sqlite.transaction(() => {
      this.#sqlite.run('INSERT INTO campaigns (id, game, played_at) VALUES (?, ?, 0)', id, game)
      for (const commit of commits) ledger.commit(commit)
    })
  }

  /** Everything that the work commits reaches the disk in one write, or not at all. */
  together<T>(work: () => T): T {
    return this.#sqlite.transaction(work)
  }

  /** To be awaited before `open`. The first campaign that needs an upgrade has the whole database backed up. */
  async prepare(game: Game, campaign: Id): Promise<void> {
    if (!this.#awaitsBackup(game, campaign)) return
    this.#beforeUpgrade ??= this.upkeep.backUp('before-upgrade').then(
      () => {
        this.#mayUpgrade = true
      },
      () => {
        this.#beforeUpgrade = undefined
      },
    )
    await this.#beforeUpgrade
  }

  /** Does the long part of an opening in short steps. `open` uses the rows up. */
  readAhead(game: Game, campaign: Id, pause: () => Promise<void> | undefined): Promise<RowsAhead | undefined> {
    return readAhead(this.#sqlite, game, campaign, pause)
  }

  /** It opens even if nothing can be written. What it has mended or upgraded then waits for the first command. */
  open(game: Game, campaign: Id, surroundings: Surroundings, ahead?: RowsAhead): Table {
    this.#unsaved.delete(campaign)
    const stored = this.ledger(campaign, ahead)
    const awaitsBackup = this.#awaitsBackup(game, campaign)
    try {
      if (!awaitsBackup) return new Table(game, stored, surroundings)
    } catch (thrown) {
      if (!isDiskFailure(thrown)) throw thrown
    }
    const open = (ledger: Ledger): Table => {
      this.#unsaved.set(campaign, ledger)
      return new Table(game, ledger, surroundings)
    }
    return openUnsaved(stored, open, (commits) => {
      if (awaitsBackup && !this.#mayUpgrade) {
        void this.prepare(game, campaign)
        refuse('awaitsBackup')
      }
      this.together(() => {
        for (const commit of commits) stored.commit(commit)
      })
    })
  }

  ledger(campaign: Id, ahead?: RowsAhead): Ledger {
    const stored = sqliteLedger(this.#sqlite, campaign, this.#wallClock, this.upkeep.damage, ahead)
    return this.#unsaved.get(campaign) ?? this.snapshots.watching(campaign, stored)
  }

  /** A choice of the host's that outlasts a restart. */
  preference(key: string): Json | undefined {
    const value = recordFrom(this.#sqlite, 'preferences WHERE key = ?', key)
    return value instanceof Unreadable ? undefined : (value as Json | undefined)
  }

  setPreference(key: string, value: Json): void {
    this.#sqlite.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value))
  }

  close(): void {
    closeDatabase(this.#sqlite)
  }

  #awaitsBackup(game: Game, campaign: Id): boolean {
    if (this.#mayUpgrade) return false
    const versions = recordFrom(this.#sqlite, `entities WHERE campaign = ? AND key = 'versions'`, campaign)
    return stepsSince(game, versionsIn(versions), 'campaignNewer').length > 0
  }

  /** Whatever has used a database has left a campaign in it, or a host's link. */
  #isBlank(): boolean {
    return unlessDamaged(() => this.#sqlite.exists('SELECT 1 FROM campaigns UNION ALL SELECT 1 FROM tokens')) === false
  }
}
