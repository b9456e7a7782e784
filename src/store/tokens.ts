import { createHash, randomBytes, randomInt } from 'node:crypto'
import type { Id } from '../engine/state.ts'
import { isDiskFailure, unlessDamaged } from './database/faults.ts'
import type { Sqlite } from './database/sqlite.ts'

/** What a token lets its bearer do. */
export type Grant =
  | { kind: 'host'; campaign?: null; seat?: null }
  | { kind: 'invitation'; campaign: Id; seat?: null }
  | { kind: 'seat'; campaign: Id; seat: Id }
  /** A player keeps it, to get a token for their seat in another browser. */
  | { kind: 'code'; campaign: Id; seat: Id }

const hostTokensKept = 20

/** Time enough for a slow computer to start its browser. */
const onceLifetimeMs = 300_000

/** No I, L, O or U, which are misread. */
const codeAlphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** Short enough to copy by hand: `7KQM-2XWD-90TB-HC4E`. */
function newCode(): string {
  const four = (): string => Array.from({ length: 4 }, () => codeAlphabet[randomInt(codeAlphabet.length)]).join('')
  return Array.from({ length: 4 }, four).join('-')
}

function newToken(): string {
  return randomBytes(24).toString('base64url')
}

// A token is 192 random bits and a code 80, so a plain hash cannot be searched back.
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

export class Tokens {
  readonly #sqlite: Sqlite
  readonly #forOnce = new Set<string>()
  readonly #unsaved = new Map<string, Grant>()

  constructor(sqlite: Sqlite) {
    this.#sqlite = sqlite
  }

  /** Gives a new token, which cannot be read back later. A seat has one code at most. */
  issue({ kind, campaign = null, seat = null }: Grant): string {
    const token = kind === 'code' ? newCode() : newToken()
    this.#sqlite.transaction(() => {
      if (kind === 'code')
        this.#sqlite.run(`DELETE FROM tokens WHERE kind = 'code' AND campaign = ? AND seat = ?`, campaign, seat)
      const insert = 'INSERT INTO tokens (hash, kind, campaign, seat) VALUES (?, ?, ?, ?)'
      this.#sqlite.run(insert, hashOf(token), kind, campaign, seat)
      if (kind === 'host') this.#forgetOldHosts()
    })
    return token
  }

  /** A host's token for a browser's command line, which the computer's other users can read. It is never stored. */
  issueForOnce(): string {
    const token = `once.${newToken()}`
    this.#forOnce.add(token)
    setTimeout(() => this.#forOnce.delete(token), onceLifetimeMs).unref()
    return token
  }

  /** Swaps a token that serves once for a lasting one. Any other is given back. */
  redeem(token: string): string {
    if (!this.#forOnce.has(token)) return token
    const lasting = this.issueAnyway({ kind: 'host' })
    this.#forOnce.delete(token)
    return lasting
  }

  /** For the host, who must get in to rescue their campaigns: if the disk refuses the token, it lasts until the stop. */
  issueAnyway(grant: Grant): string {
    try {
      return this.issue(grant)
    } catch (thrown) {
      if (!isDiskFailure(thrown)) throw thrown
      const token = newToken()
      this.#unsaved.set(hashOf(token), grant)
      return token
    }
  }

  /** The tokens of a deleted campaign grant nothing until it is restored. */
  grantOf(token: string): Grant | undefined {
    if (this.#forOnce.has(token)) return { kind: 'host' }
    const unsaved = this.#unsaved.get(hashOf(token))
    const inUse = 'SELECT 1 FROM campaigns WHERE id = ? AND deleted_at IS NULL'
    if (unsaved) return !unsaved.campaign || this.#sqlite.exists(inUse, unsaved.campaign) ? unsaved : undefined
    const select = `SELECT kind, campaign, seat FROM tokens LEFT JOIN campaigns ON id = campaign
      WHERE hash = ? AND deleted_at IS NULL`
    return unlessDamaged(() => this.#sqlite.all<Grant>(select, hashOf(token))[0])
  }

  revokeSeat(campaign: Id, seat: Id): void {
    this.#sqlite.run('DELETE FROM tokens WHERE campaign = ? AND seat = ?', campaign, seat)
  }

  revokeInvitations(campaign: Id): void {
    this.#sqlite.run(`DELETE FROM tokens WHERE campaign = ? AND kind = 'invitation'`, campaign)
  }

  /** After a leak: every host's link, every token of this seat in any campaign, and the invitations that it may have made. */
  revokeMasters(seat: Id): void {
    this.#sqlite.run(`DELETE FROM tokens WHERE kind IN ('host', 'invitation') OR seat = ?`, seat)
  }

  #forgetOldHosts(): void {
    const old = `SELECT position FROM tokens WHERE kind = 'host' ORDER BY position DESC LIMIT -1 OFFSET ?`
    this.#sqlite.run(`DELETE FROM tokens WHERE position IN (${old})`, hostTokensKept)
  }
}
