// What a player is sent of the campaign's lists.
import type { GameBasics } from '../../engine/game.ts'
import type { Content, Listing } from '../../engine/rules/content.ts'
import { tidied } from '../campaign/lists/listings.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { mentionsIn, mentionsOf } from '../campaign/lists/mentions.ts'
import type { View } from '../protocol.ts'
import { kindOfKey } from '../records.ts'

/** The parts of a view that may use an entry. */
const users = ['character:', 'figure:', 'away:', 'fight:', 'stash']
const maxSelections = 50

interface Row {
  kind: string
  id: string
  listing: Listing
}

/** Lists can be long and seldom change, so each state of them is sorted out once, and not at each command. */
class PlayerLists {
  /** All that a player could be sent, in order. */
  readonly #rows: Row[] = []
  /** The places in `#rows` of the backstage entries, by each mention of them. */
  readonly #backstage = new Map<string, number[]>()
  readonly #offered: object[]
  readonly #usedBy = new WeakMap<object, number[]>()
  /** By the backstage entries that they hold. */
  readonly #selections = new Map<string, Content>()

  constructor(game: GameBasics, content: Content) {
    for (const list of listsOf(game).filter(({ secret }) => !secret)) {
      for (const [id, { entry, retired, description, backstage }] of Object.entries(content[list.kind] ?? {})) {
        const listing = tidied({ entry, retired, description, backstage })
        if (!listing) continue
        for (const mention of backstage ? mentionsOf(list, id) : [])
          this.#backstage.set(mention, [...(this.#backstage.get(mention) ?? []), this.#rows.length])
        this.#rows.push({ kind: list.kind, id, listing })
      }
    }
    this.#offered = this.#rows.flatMap(({ listing }) => (!listing.backstage && listing.entry) || [])
  }

  seenWith(view: View): Content {
    const used = this.#backstage.size > 0 ? this.#usedIn(view) : new Set<number>()
    const key = [...used].sort().join()
    const selection = this.#selections.get(key) ?? this.#select(used)
    if (this.#selections.size >= maxSelections) this.#selections.clear()
    this.#selections.set(key, selection)
    return selection
  }

  #usedIn(view: View): Set<number> {
    const parts = Object.keys(view).flatMap((key) => (users.includes(kindOfKey(key)) && (view[key] as object)) || [])
    const used = new Set([this.#offered, ...parts].flatMap((part) => this.#uses(part)))
    // A set's loop also visits what is added on the way, so entries bring along those that they use.
    for (const place of used) for (const other of this.#uses(this.#rows[place]?.listing.entry ?? {})) used.add(other)
    return used
  }

  #uses(part: object): number[] {
    const places = this.#usedBy.get(part) ?? [...mentionsIn(part)].flatMap((each) => this.#backstage.get(each) ?? [])
    this.#usedBy.set(part, places)
    return places
  }

  #select(used: ReadonlySet<number>): Content {
    const selection: Record<string, Record<string, Listing>> = {}
    this.#rows.forEach(({ kind, id, listing }, place) => {
      if (listing.backstage && !used.has(place)) return
      selection[kind] ??= {}
      selection[kind][id] = listing
    })
    return selection
  }
}

const sorted = new WeakMap<Content, PlayerLists>()

/** The entries that are offered, and those that the rest of this player's view uses. Never a secret or a true name. */
export function listsSeenWith(game: GameBasics, content: Content, view: View): Content {
  const lists = sorted.get(content) ?? new PlayerLists(game, content)
  sorted.set(content, lists)
  return lists.seenWith(view)
}
