import { randomBytes } from 'node:crypto'
import type { Id } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import type { TransferStatus } from '../../table/routes.ts'
import { type Key, refuse, word } from '../words.ts'
import type { Checked, Watcher } from './importing.ts'

/** A further one ends the oldest that is at rest. Each may hold a draft. */
const mostKept = 4

/** One import or export. A page that knows its id can follow it, stop it, and import the file that it has previewed. */
export class Transfer implements Watcher {
  status: TransferStatus = { step: 'waiting' }
  /** The campaign that may be downloaded, once. */
  offered: Id | undefined
  work: Promise<unknown> | undefined
  usedAt = performance.now()
  #checked: Checked | undefined
  readonly #stop = new AbortController()
  readonly signal: AbortSignal = this.#stop.signal

  readonly onProgress = (status: TransferStatus): void => {
    this.status = status
    this.usedAt = performance.now()
  }

  keep(checked: Checked): void {
    this.take()?.draft.discard()
    this.#checked = checked
    this.onProgress({ step: 'waiting' })
    if (this.signal.aborted) this.stop()
  }

  /** Whoever takes the file discards it. */
  take(): Checked | undefined {
    const checked = this.#checked
    this.#checked = undefined
    return checked
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.work) refuse('badMessage')
    const running = work()
    this.work = running
    try {
      return await running
    } finally {
      this.work = undefined
    }
  }

  stop(): void {
    this.#stop.abort(new Refusal('refusal.transferEnded' satisfies Key))
    this.take()?.draft.discard()
  }
}

export class Transfers {
  readonly #all = new Map<string, Transfer>()
  /** The work of those that have been ended, while it clears up. */
  readonly #ending = new Set<Promise<unknown>>()
  readonly #sweeper: NodeJS.Timeout

  /** One that makes no progress for `idleMs` is ended. */
  constructor(idleMs: number) {
    this.#sweeper = setInterval(() => {
      for (const [id, { usedAt }] of this.#all) if (performance.now() - usedAt >= idleMs) this.end(id)
    }, idleMs / 4)
  }

  /** Its id is as hard to guess as a token, since it is all that a download shows. */
  start(): { id: string; transfer: Transfer } {
    const resting = [...this.#all].filter(([, { work }]) => !work)
    for (const [old] of resting.slice(0, -mostKept)) this.end(old)
    const [id, transfer] = [randomBytes(24).toString('base64url'), new Transfer()]
    this.#all.set(id, transfer)
    return { id, transfer }
  }

  find(id: string): Transfer | undefined {
    return this.#all.get(id)
  }

  statusOf(id: string): TransferStatus {
    return this.#all.get(id)?.status ?? { step: 'failed', reason: word('refusal.transferEnded') }
  }

  end(id: string): void {
    const transfer = this.#all.get(id)
    this.#all.delete(id)
    transfer?.stop()
    const ending = Promise.allSettled([transfer?.work])
    this.#ending.add(ending)
    void ending.then(() => this.#ending.delete(ending))
  }

  /** Settles once nothing uses the store. */
  async close(): Promise<void> {
    clearInterval(this.#sweeper)
    for (const id of this.#all.keys()) this.end(id)
    await Promise.all(this.#ending)
  }
}
