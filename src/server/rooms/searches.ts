import { setImmediate } from 'node:timers/promises'
import { isRecord } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import type { Language } from '../../engine/words/translate.ts'
import { type Pause, searchSchema } from '../../table/search/search.ts'
import type { Table } from '../../table/table.ts'
import { refuse } from '../words.ts'

/** A search lets other work through this often. */
const sliceMs = 5
const maxPerSeat = 4

export function isSearch(query: unknown): boolean {
  return isRecord(query) && searchSchema.options.some(({ shape }) => shape.type.value === query.type)
}

// Shared by every room, as the event loop is.
let lastTurn: Promise<void> = Promise.resolve()
let lastPreparation: Promise<void> = Promise.resolve()

/** However many searches are under way, one slice runs at each turn of the loop. Each ends once nobody awaits it. */
function pausing(isAwaited: () => boolean): Pause {
  let resumedAt = Number.NEGATIVE_INFINITY
  async function giveWay(): Promise<void> {
    lastTurn = lastTurn.then(() => setImmediate())
    await lastTurn
    // The database may have been closed meanwhile.
    if (!isAwaited()) refuse('denied')
    resumedAt = performance.now()
  }
  return () => (performance.now() - resumedAt < sliceMs ? undefined : giveWay())
}

/** Runs one room's searches in slices, between everyone's commands. */
export class Searches {
  readonly #running = new Map<Id, number>()
  readonly #preparing = new Set<Language>()

  async run(table: Table, seat: Id, query: unknown, isAwaited: () => boolean): Promise<unknown> {
    const count = (change: number): void => void this.#running.set(seat, (this.#running.get(seat) ?? 0) + change)
    if (this.#running.get(seat) === maxPerSeat) refuse('tooManyRequests')
    count(1)
    try {
      const found = await table.search(seat, query, pausing(isAwaited))
      const search = searchSchema.parse(query)
      if (search.type === 'searchLog') this.#prepare(table, search.language, isAwaited)
      return found
    } finally {
      count(-1)
    }
  }

  /** Reads the rest of the log ahead of the next search, one table at a time. */
  #prepare(table: Table, language: Language, isAwaited: () => boolean): void {
    if (this.#preparing.has(language)) return
    this.#preparing.add(language)
    lastPreparation = lastPreparation
      .then(() => (isAwaited() ? table.prepareSearch(language, pausing(isAwaited)) : undefined))
      // A search that needs what could not be read meets the same fault, and tells of it.
      .catch(() => undefined)
      .then(() => void this.#preparing.delete(language))
  }
}
