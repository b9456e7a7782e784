import type { Game } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { folded, matches } from '../../engine/words/text.ts'
import { type Language, type Translator, translator } from '../../engine/words/translate.ts'
import type { Seat } from '../campaign/seats/seats.ts'
import { type Entry, type Ledger, lastSeq } from '../journal/journal.ts'
import { speaker } from '../narration/narrate.ts'
import { retell } from '../narration/retell.ts'
import { wordingOf } from '../narration/wording.ts'
import type { EntryView, LogPage, Story } from '../protocol.ts'
import { abridged, isMinorRoll } from '../views/abridged.ts'
import { entryReadBy, onlooker } from '../views/queries.ts'
import { storyFor } from '../views/veil.ts'
import type { Pause, SearchOf } from './search.ts'

/** Entries that are read from the ledger at a time. */
const batch = 16

/**
 * The words of each entry in one language, kept in memory once a search has come across it. They are those that anyone
 * may read there, so they only rule entries out: the rest are read again as the seat may see them.
 */
export class LogIndex {
  readonly #game: Game
  readonly #ledger: Ledger
  readonly #translator: Promise<Translator>
  /** By `seq`: its words, and the ids of its cast. */
  readonly #words = new Map<number, string>()

  constructor(game: Game, ledger: Ledger, language: Language) {
    this.#game = game
    this.#ledger = ledger
    this.#translator = wordingOf(language, game).then((catalogues) => translator(language, catalogues))
  }

  /** `reader` looks through the eyes of `seat`. */
  async search(seat: Seat, reader: Seat, search: SearchOf<'searchLog'>, pause: Pause): Promise<LogPage> {
    const { text, who, before, limit } = search
    const t = await this.#translator
    const sought = [...folded(text).split(/\s+/), who ?? '']
    const entries: EntryView[] = []
    for (let seq = this.#startOf(seat, reader, before); seq > 0; seq--) {
      if (!this.#words.has(seq)) await this.#read(t, seq, pause)
      const words = this.#words.get(seq) ?? ''
      if (!sought.every((word) => words.includes(word))) continue
      await pause()
      const seen = entryReadBy(this.#game, seat, this.#ledger.entriesBefore(seq + 1, 1)[0], reader)
      if (!seen || (who && !Object.hasOwn(seen.names, who)) || !matches(this.#textOf(t, seen, seen), text)) continue
      if (entries.length === limit) return { entries: entries.reverse(), more: true }
      entries.push(abridged(seen))
    }
    return { entries: entries.reverse(), more: false }
  }

  async complete(pause: Pause): Promise<void> {
    const t = await this.#translator
    for (let seq = lastSeq(this.#ledger); seq > 0; seq--) if (!this.#words.has(seq)) await this.#read(t, seq, pause)
  }

  /** An entry that the seat may not see is unknown. */
  #startOf(seat: Seat, reader: Seat, before: Id | undefined): number {
    if (before === undefined) return lastSeq(this.#ledger)
    const entry = this.#ledger.entry(before)
    return entry && entryReadBy(this.#game, seat, entry, reader) ? entry.seq - 1 : 0
  }

  /** This entry, and a few before it. */
  async #read(t: Translator, seq: number, pause: Pause): Promise<void> {
    await pause()
    for (const entry of this.#ledger.entriesBefore(seq + 1, batch)) {
      if (!this.#words.has(entry.seq)) this.#words.set(entry.seq, this.#wordsOf(t, entry))
      await pause()
    }
  }

  #wordsOf(t: Translator, entry: Entry): string {
    const names = Object.fromEntries(Object.entries(entry.cast).map(([id, { name }]) => [id, name]))
    const stories = [{ events: entry.events, names }]
    // What is veiled has words of its own: « quelqu’un ».
    if (Object.values(entry.cast).some(({ sight, privy }) => sight !== 'open' || privy))
      stories.push(storyFor(this.#game, onlooker(), entry))
    const text = folded(stories.map((story) => this.#textOf(t, entry, story)).join(' '))
    return [...new Set([...text.split(/\s+/), ...Object.keys(names)])].join(' ')
  }

  /** As its card reads, with the arithmetic folded. */
  #textOf(t: Translator, { kind, by }: Pick<Entry, 'kind' | 'by'>, { events, names }: Story): string {
    try {
      const told = retell(this.#game, t, { events: events.filter((event) => !isMinorRoll(event)), names }, {})
      return kind === 'chat' ? `${speaker(t, by)} ${told}` : told
    } catch {
      // An entry of an edited file may lack what its wording needs. It must not hide all those before it.
      return ''
    }
  }
}
