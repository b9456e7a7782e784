import pLimit from 'p-limit'
import { isRecord } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import type { Language } from '../../engine/words/translate.ts'
import { pacer } from '../../store/pace.ts'
import { type Pause, searchSchema } from '../../table/search/search.ts'
import type { Table } from '../../table/table.ts'
import { refuse } from '../words.ts'

const maxPerSeat = 4

export function isSearch(query: unknown): boolean {
  return isRecord(query) && searchSchema.options.some(({ shape }) => shape.type.value === query.type)
}

/** For all the rooms. */
const oneAtATime = pLimit(1)

/** A search ends once nobody awaits it: the database may have been closed meanwhile. */
function pausing(isAwaited: () => boolean): Pause {
  return pacer(() => isAwaited() || refuse('denied'))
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
    void oneAtATime(() => (isAwaited() ? table.prepareSearch(language, pausing(isAwaited)) : undefined))
      // A search that needs what could not be read meets the same fault, and tells of it.
      .catch(() => undefined)
      .then(() => void this.#preparing.delete(language))
  }
}
