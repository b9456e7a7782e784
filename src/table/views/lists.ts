// What a seat is sent of the campaign's lists.
import { own } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Content, ContentList, Listing } from '../../engine/rules/content.ts'
import { tidied } from '../campaign/lists/listings.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { mentionsIn, mentionsOf } from '../campaign/lists/mentions.ts'
import type { View, ViewParts } from '../protocol.ts'
import { kindOfKey } from '../records.ts'

/** The parts of a view that may use an entry. */
const users = ['character:', 'figure:', 'away:', 'fight:', 'stash']
const maxSelections = 50

/** What is sent of an entry while something uses it, and otherwise. */
interface Forms {
  used: Listing | undefined
  unused: Listing | undefined
}

type FormsOf = (listing: Listing, list: ContentList, id: string) => Forms

/** Lists can be long and seldom change, so each state of them is sorted out once, and not at each command. */
class Selector {
  readonly #rows: (Forms & { kind: string; id: string })[] = []
  /** The places in `#rows` of the entries whose use makes a difference, by each mention of them. */
  readonly #places = new Map<string, number[]>()
  /** The entries that are sent anyway. They may use others. */
  readonly #standing: object[]
  readonly #usedBy = new WeakMap<object, number[]>()
  /** By the entries that they hold for being used. */
  readonly #selections = new Map<string, Content>()

  constructor(game: GameBasics, content: Content, formsOf: FormsOf) {
    for (const list of listsOf(game)) {
      for (const [id, listing] of Object.entries(content[list.kind] ?? {})) {
        const forms = formsOf(listing, list, id)
        if (!forms.used) continue
        for (const mention of forms.used === forms.unused ? [] : mentionsOf(list, id))
          this.#places.set(mention, [...(this.#places.get(mention) ?? []), this.#rows.length])
        this.#rows.push({ kind: list.kind, id, ...forms })
      }
    }
    this.#standing = this.#rows.flatMap(({ unused }) => unused?.entry ?? [])
  }

  /** `mentions` count as uses. */
  selectFor(view: View, mentions: readonly string[] = []): Content {
    const used = this.#places.size > 0 ? this.#usedIn(view, mentions) : new Set<number>()
    const key = [...used].sort().join()
    const selection = this.#selections.get(key) ?? this.#select(used)
    if (this.#selections.size >= maxSelections) this.#selections.clear()
    this.#selections.set(key, selection)
    return selection
  }

  #usedIn(view: View, mentions: readonly string[]): Set<number> {
    const parts = Object.keys(view).flatMap((key) => (users.includes(kindOfKey(key)) && (view[key] as object)) || [])
    const used = new Set([...this.#named(mentions), ...[this.#standing, ...parts].flatMap((part) => this.#uses(part))])
    // A set's loop also visits what is added on the way, so entries bring along those that they use.
    for (const place of used) for (const other of this.#uses(this.#rows[place]?.used?.entry ?? {})) used.add(other)
    return used
  }

  #named(mentions: Iterable<string>): number[] {
    return [...mentions].flatMap((each) => this.#places.get(each) ?? [])
  }

  #uses(part: object): number[] {
    const places = this.#usedBy.get(part) ?? this.#named(mentionsIn(part))
    this.#usedBy.set(part, places)
    return places
  }

  #select(used: ReadonlySet<number>): Content {
    const selection: Record<string, Record<string, Listing>> = {}
    this.#rows.forEach((row, place) => {
      const listing = used.has(place) ? row.used : row.unused
      if (!listing) return
      selection[row.kind] ??= {}
      ;(selection[row.kind] as Record<string, Listing>)[row.id] = listing
    })
    return selection
  }
}

function selecting(formsOf: FormsOf): (game: GameBasics, content: Content) => Selector {
  const known = new WeakMap<Content, Selector>()
  return (game, content) => {
    const selector = known.get(content) ?? new Selector(game, content, formsOf)
    known.set(content, selector)
    return selector
  }
}

/** The entries that are offered, and those that the player's view uses. Never a secret or a true name. */
const forPlayers = selecting(({ entry, retired, description, backstage }, list) => {
  const used = list.secret ? undefined : tidied({ entry, retired, description, backstage })
  return { used, unused: backstage ? undefined : used }
})

function withoutTexts(listing: Listing): Listing | undefined {
  const { description, secret, ...rest } = listing
  return (description ?? secret) ? tidied(rest) : listing
}

const figures = selecting((listing) => ({ used: listing, unused: withoutTexts(listing) }))

/** The entries in use, and the changes to the game's rules. */
const inUse = selecting((listing, list, id) => ({
  used: listing,
  unused: list.inForce || own(list.entries, id) ? withoutTexts(listing) : undefined,
}))

/** The part `content`, given the campaign's own and the rest of a view, whole or lean. */
export function listsFor(game: GameBasics, content: Content, view: View): Content {
  const { seat, wanted } = view as ViewParts
  const seen = seat.role === 'gm' ? content : forPlayers(game, content).selectFor(view)
  if (!wanted || wanted.includes('descriptions')) return seen
  return (wanted.includes('content') ? figures : inUse)(game, seen).selectFor(view, wanted)
}
