import { isRecord, type Json } from '../engine/data.ts'
import type { Game } from '../engine/game.ts'
import type { Id } from '../engine/state.ts'
import type { CampaignFile } from '../table/files/campaign-file.ts'
import { type Commit, type Ledger, memoryLedger } from '../table/journal/journal.ts'
import type { Surroundings } from '../table/journal/transaction.ts'
import type { CampaignSummary } from '../table/routes.ts'
import { Table } from '../table/table.ts'
import { versionsIn } from '../table/upgrades/campaign.ts'
import { stepsSince } from '../table/upgrades/versions.ts'
import { backupPath, type Reason, writeBackup } from './backups.ts'
import { closeDatabase, openDatabase } from './database.ts'
import { Imports } from './imports.ts'
import { asBytes, recordOf } from './json.ts'
import { sqliteLedger } from './ledger.ts'
import { Snapshots } from './snapshots.ts'
import type { Sqlite } from './sqlite.ts'
import { Tokens } from './tokens.ts'

const summaries = `SELECT id, game, played_at, ${asBytes} FROM campaigns JOIN entities ON campaign = id AND key = 'campaign'`

/** All that a server keeps. Only one can be open on a folder at a time. */
export class Store {
  readonly folder: string
  readonly tokens: Tokens
  readonly imports: Imports
  readonly snapshots = new Snapshots()
  readonly #sqlite: Sqlite
  readonly #wallClock: () => number
  #beforeUpgrade: string | undefined

  constructor(folder: string, wallClock: () => number) {
    this.folder = folder
    this.#sqlite = openDatabase(folder, wallClock())
    this.#wallClock = wallClock
    this.tokens = new Tokens(this.#sqlite)
    this.imports = new Imports(this.#sqlite, wallClock)
  }

  /** Latest played first. */
  campaigns(): CampaignSummary[] {
    return this.#summaries('WHERE deleted_at IS NULL ORDER BY played_at DESC, position DESC')
  }

  campaign(id: Id): CampaignSummary | undefined {
    return this.#summaries('WHERE id = ? AND deleted_at IS NULL', id)[0]
  }

  /** The deleted campaigns, latest deleted first. */
  bin(): CampaignSummary[] {
    return this.#summaries('WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC')
  }

  setDeleted(id: Id, isDeleted: boolean): void {
    const deletedAt = isDeleted ? Math.floor(this.#wallClock()) : null
    this.#sqlite.run('UPDATE campaigns SET deleted_at = ? WHERE id = ?', deletedAt, id)
  }

  erase(id: Id): void {
    this.#sqlite.run('DELETE FROM campaigns WHERE id = ?', id)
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
    this.#add(id, game, commits)
  }

  importCampaign(id: Id, { game, entities, journal, pictures }: CampaignFile): void {
    this.#add(id, game.id, [{ receipt: 'created', entities, entries: journal, pictures }])
  }

  /** Everything that the work commits reaches the disk in one write, or not at all. */
  together<T>(work: () => T): T {
    return this.#sqlite.transaction(work)
  }

  /** Gives the file that it wrote. */
  backUp(reason: Reason, file: string = backupPath(this.folder, reason, this.#wallClock())): string {
    writeBackup(this.#sqlite, file)
    return file
  }

  /** The first campaign that needs an upgrade has the whole database backed up before it. */
  open(game: Game, campaign: Id, surroundings: Surroundings): Table {
    const select = `SELECT ${asBytes} FROM entities WHERE campaign = ? AND key = 'versions'`
    const [row] = this.#sqlite.all<{ bytes: ArrayBuffer }>(select, campaign)
    const steps = stepsSince(game, versionsIn(row && recordOf(row.bytes)), 'campaignNewer')
    if (steps.length > 0) this.#beforeUpgrade ??= this.backUp('before-upgrade')
    return new Table(game, this.ledger(campaign), surroundings)
  }

  ledger(campaign: Id): Ledger {
    return this.snapshots.watching(campaign, sqliteLedger(this.#sqlite, campaign, this.#wallClock))
  }

  /** A choice of the host's that outlasts a restart. */
  preference(key: string): Json | undefined {
    const [row] = this.#sqlite.all<{ json: string }>('SELECT json FROM preferences WHERE key = ?', key)
    return row && JSON.parse(row.json)
  }

  setPreference(key: string, value: Json): void {
    this.#sqlite.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value))
  }

  close(): void {
    closeDatabase(this.#sqlite)
  }

  #add(id: Id, game: string, commits: readonly Commit[]): void {
    const ledger = this.ledger(id)
    this.#sqlite.transaction(() => {
      this.#sqlite.run('INSERT INTO campaigns (id, game, played_at) VALUES (?, ?, 0)', id, game)
      for (const commit of commits) ledger.commit(commit)
    })
  }

  #summaries(clause: string, ...values: string[]): CampaignSummary[] {
    return this.#sqlite
      .all<{ id: Id; game: string; played_at: number; bytes: ArrayBuffer }>(`${summaries} ${clause}`, ...values)
      .map(({ id, game, played_at, bytes }) => {
        const campaign = recordOf(bytes)
        const name = isRecord(campaign) && typeof campaign.name === 'string' ? campaign.name : '?'
        return { id, name, game, playedAt: played_at }
      })
  }
}
