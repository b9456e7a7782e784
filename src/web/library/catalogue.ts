import { own } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Content, ContentList, Listing } from '../../engine/rules/content.ts'
import { folded } from '../../engine/words/text.ts'
import { trueLabel } from '../../table/campaign/lists/listings.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import type { Translator } from './words.ts'

export interface Row {
  list: ContentList
  id: string
  name: string
  /** Its names, as a search compares them. */
  names: string
  listing: Listing | undefined
}

export interface Shelf {
  list: ContentList
  rows: Row[]
}

/** The lists that this seat may read. The rows of a table keep their order; other entries go by name. */
export function shelvesOf(game: GameBasics, content: Content, isGm: boolean, t: Translator): Shelf[] {
  const { compare } = new Intl.Collator(t.language, { numeric: true })
  return listsOf(game)
    .filter(({ secret }) => isGm || !secret)
    .map((list) => {
      const listings = own(content, list.kind)
      const rows = Object.keys({ ...list.entries, ...listings }).flatMap((id): Row | [] => {
        const listing = own(listings, id)
        if (listing?.retired && !isGm) return []
        const name = t(trueLabel({ content }, list, id))
        return { list, id, name, listing, names: folded(`${name} ${listing?.trueName ? listing.entry?.name : ''}`) }
      })
      return { list, rows: list.fixed || list.inForce ? rows : rows.sort((a, b) => compare(a.name, b.name)) }
    })
}

const foldedTexts = new WeakMap<Listing, string>()

/** Folding thousands of descriptions at each key would be felt. */
function textOf(listing: Listing | undefined): string {
  if (!listing) return ''
  const text = foldedTexts.get(listing) ?? folded(`${listing.description ?? ''} ${listing.secret ?? ''}`)
  foldedTexts.set(listing, text)
  return text
}

const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\d]+/gu, ' ').trim()} `

/** Best first: the very name, a name that starts so, one with a word that does, one that holds it, then the texts. */
export function search(rows: readonly Row[], typed: string): Row[] {
  const words = folded(typed).split(/\s+/).filter(Boolean)
  if (words.length === 0) return [...rows]
  const whole = wordsOf(words.join(' '))
  const starts = words.map((word) => wordsOf(word).trimEnd())
  function rankOf({ names, listing }: Row): number | undefined {
    const missing = words.filter((word) => !names.includes(word))
    if (missing.length > 0) return missing.every((word) => textOf(listing).includes(word)) ? 4 : undefined
    const name = wordsOf(names)
    if (name.startsWith(whole.trimEnd())) return name === whole ? 0 : 1
    return starts.every((start) => name.includes(start)) ? 2 : 3
  }
  const ranks = rows.map(rankOf)
  return [0, 1, 2, 3, 4].flatMap((rank) => rows.filter((_, at) => ranks[at] === rank))
}
