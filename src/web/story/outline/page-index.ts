import MiniSearch from 'minisearch'
import type { Id } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'

export interface Searchable {
  id: Id
  title: string
  text: string
}

export interface Found {
  id: Id
  title: string
  /** The words of the page that matched, without case or accents. */
  words: string[]
  /** Some text before the first of them, the word, and some after. Nothing, if only the title matched. */
  excerpt: [string, string, string] | undefined
}

/** How long indexing may keep the page busy at a time. */
const sliceMs = 12

function excerptOf(text: string, words: readonly string[]): Found['excerpt'] {
  for (const { 0: line } of text.matchAll(/.+/g)) {
    const plain = folded(line)
    if (!words.some((word) => plain.includes(word))) continue
    const bare = line.replace(/\[!\p{L}+\]|^[>#\s]+|[*_`|]+|!?\[\[|\]\]/gu, '')
    const match = [...bare.matchAll(/[\p{L}\p{N}]+/gu)].find(({ 0: word }) => words.includes(folded(word)))
    if (!match) continue
    const [start, end] = [match.index, match.index + match[0].length]
    const before = start > 40 ? bare.slice(start - 40, start).replace(/^\S*/, '…') : bare.slice(0, start)
    const after = bare.length > end + 60 ? bare.slice(end, end + 60).replace(/\S*$/, '…') : bare.slice(end)
    return [before, match[0], after]
  }
  return undefined
}

/** Finds pages by title and text. It holds only what one seat has been sent. */
export class PageIndex {
  readonly #known = new Map<Id, Searchable>()
  readonly #index = new MiniSearch<Searchable>({
    fields: ['title', 'text'],
    tokenize: (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [],
    processTerm: (term) => term,
    searchOptions: { prefix: true, combineWith: 'AND', boost: { title: 8 } },
  })
  #updated = Promise.resolve()

  /** Takes in what has changed, a little at a time. */
  update(pages: readonly Searchable[]): Promise<void> {
    this.#updated = this.#updated.then(() => this.#take(pages))
    return this.#updated
  }

  search(typed: string, limit: number): Found[] {
    return this.#index
      .search(typed)
      .slice(0, limit)
      .map(({ id, terms }) => {
        const { title, text } = this.#known.get(id) as Searchable
        return { id, title, words: terms, excerpt: excerptOf(text, terms) }
      })
  }

  async #take(pages: readonly Searchable[]): Promise<void> {
    const wanted = new Map(pages.map((page) => [page.id, page]))
    for (const [id, { title, text }] of this.#known) {
      if (wanted.get(id)?.text === text && wanted.get(id)?.title === title) continue
      this.#index.discard(id)
      this.#known.delete(id)
    }
    let resumedAt = performance.now()
    for (const page of pages.filter(({ id }) => !this.#known.has(id))) {
      this.#index.add(page)
      this.#known.set(page.id, page)
      if (performance.now() - resumedAt < sliceMs) continue
      await new Promise((resolve) => setTimeout(resolve))
      resumedAt = performance.now()
    }
  }
}
