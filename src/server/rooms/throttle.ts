import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Limits } from '../limits.ts'

/** After work that is quicker than this, a seat need not wait. */
const lightMs = 20

/** One seat's share of the server, whatever its number of sockets. */
export class Throttle {
  readonly #limits: Limits
  #allowance: number
  #countedAt = performance.now()
  #restsUntil = 0

  constructor(limits: Limits) {
    this.#limits = limits
    this.#allowance = limits.messageBurst
  }

  /** Counts a message. False if it is one too many. */
  admits(): boolean {
    const now = performance.now()
    const earned = ((now - this.#countedAt) / 1000) * this.#limits.messagesPerSecond
    this.#allowance = Math.min(this.#limits.messageBurst, this.#allowance + earned)
    this.#countedAt = now
    if (this.#allowance < 1) return false
    this.#allowance--
    return true
  }

  /** After heavy work the seat rests as long again, so that it never has more than half of the server. */
  timing<T>(work: () => T): T {
    const start = performance.now()
    try {
      return work()
    } finally {
      const end = performance.now()
      if (end - start > lightMs) this.#restsUntil = Math.max(this.#restsUntil, end) + (end - start)
    }
  }

  /** `behindOthers` lets every other socket be read first. */
  async turn(behindOthers: boolean): Promise<void> {
    if (behindOthers) await setImmediate()
    while (performance.now() < this.#restsUntil) await setTimeout(this.#restsUntil - performance.now())
  }
}
