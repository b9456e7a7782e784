import { Refusal } from '../../engine/words/label.ts'
import { isDiskFailure } from '../../store/database/faults.ts'
import type { Store } from '../../store/store.ts'
import type { Outcome, Table } from '../../table/table.ts'
import type { Key } from '../words.ts'
import type { Room } from './room.ts'
import type { Throttle } from './throttle.ts'

interface QueuedCommand {
  room: Room
  throttle: Throttle
  work(table: Table): Outcome
  resolve(): void
  reject(thrown: unknown): void
}

type Result = { outcome: Outcome } | { thrown: unknown }

/** No further command joins a batch that has run this long. */
const batchMs = 8

/**
 * Runs the tables' commands in order of arrival. Those that wait together share one write to the disk, which is
 * the slow part, and nobody hears of them before it has ended.
 */
export class CommandQueue {
  readonly #store: Store
  readonly #waiting = new Set<QueuedCommand>()
  #next: NodeJS.Immediate | undefined

  constructor(store: Store) {
    this.#store = store
  }

  /** Settles once the command is on disk and the room has been told. */
  submit(room: Room, throttle: Throttle, work: QueuedCommand['work']): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.add({ room, throttle, work, resolve, reject })
      this.#schedule()
    })
  }

  isBusyWith(room: Room): boolean {
    return [...this.#waiting].some((each) => each.room === room)
  }

  /** Drops what still waits for a room that is closing. None of it was acknowledged. */
  dismiss(room: Room): void {
    for (const command of this.#waiting) {
      if (command.room === room) this.#settle(command, { thrown: new Refusal('refusal.unknownCampaign' satisfies Key) })
    }
  }

  #schedule(): void {
    if (this.#waiting.size > 0) this.#next ??= setImmediate(() => this.#runBatch())
  }

  #runBatch(): void {
    this.#next = undefined
    const results = new Map<QueuedCommand, Result>()
    const ready = this.#ready()
    if (ready.length === 0) return
    try {
      this.#store.together(() => this.#attempt(ready, results))
    } catch (thrown) {
      for (const command of results.size > 0 ? results.keys() : ready) {
        command.room.forget()
        results.set(command, { thrown })
      }
    }
    for (const [command, result] of results) this.#settle(command, result)
    this.#schedule()
  }

  /** One command for each room, so that each update shows the table as its own command left it. */
  #ready(): QueuedCommand[] {
    const taken = new Set<Room>()
    return [...this.#waiting].filter(({ room }) => !taken.has(room) && taken.add(room))
  }

  #attempt(commands: readonly QueuedCommand[], results: Map<QueuedCommand, Result>): void {
    const end = performance.now() + batchMs
    for (const command of commands) {
      try {
        results.set(command, { outcome: command.throttle.timing(() => command.work(command.room.table)) })
      } catch (thrown) {
        results.set(command, { thrown })
        // SQLite may have dropped the whole transaction.
        if (isDiskFailure(thrown)) throw thrown
      }
      if (performance.now() > end) return
    }
  }

  #settle(command: QueuedCommand, result: Result): void {
    this.#waiting.delete(command)
    try {
      if ('thrown' in result) throw result.thrown
      command.throttle.timing(() => command.room.announce(result.outcome))
      command.resolve()
    } catch (thrown) {
      command.reject(thrown)
    }
  }
}
