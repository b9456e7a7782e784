import type { Json } from '../engine/data.ts'
import type { Id } from '../engine/state.ts'
import { type Commit, type Ledger, memoryLedger } from '../table/journal.ts'
import type { Campaign, CampaignSummary } from '../table/protocol.ts'
import { closeDatabase, openDatabase } from './database.ts'
import { sqliteLedger } from './ledger.ts'
import type { Sqlite } from './sqlite.ts'
import { Tokens } from './tokens.ts'

const summaries = `SELECT id, played_at, json FROM campaigns JOIN entities ON campaign = id AND key = 'campaign'`

/** All that a server keeps. Only one can be open on a folder at a time. */
export class Store {
  readonly tokens: Tokens
  readonly #sqlite: Sqlite
  readonly #wallClock: () => number

  constructor(folder: string, wallClock: () => number) {
    this.#sqlite = openDatabase(folder)
    this.#wallClock = wallClock
    this.tokens = new Tokens(this.#sqlite)
  }

  /** Latest played first. */
  campaigns(): CampaignSummary[] {
    return this.#summaries('ORDER BY played_at DESC, position DESC')
  }

  campaign(id: Id): CampaignSummary | undefined {
    return this.#summaries('WHERE id = ?', id)[0]
  }

  /** Keeps all that `fill` commits or, if it throws, nothing. */
  async createCampaign(id: Id, fill: (ledger: Ledger) => unknown): Promise<void> {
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
    const ledger = this.ledger(id)
    this.#sqlite.transaction(() => {
      this.#sqlite.run('INSERT INTO campaigns VALUES (?, 0)', id)
      for (const commit of commits) ledger.commit(commit)
    })
  }

  ledger(campaign: Id): Ledger {
    return sqliteLedger(this.#sqlite, campaign, this.#wallClock)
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

  #summaries(clause: string, ...values: string[]): CampaignSummary[] {
    return this.#sqlite
      .all<{ id: Id; played_at: number; json: string }>(`${summaries} ${clause}`, ...values)
      .map(({ id, played_at, json }) => {
        const { name, game }: Campaign = JSON.parse(json)
        return { id, name, game, playedAt: played_at }
      })
  }
}
