import type * as z from 'zod'
import { own } from '../data.ts'
import type { Context } from '../play.ts'
import type { Label } from '../words/label.ts'
import { refuse, word } from '../words/shared.ts'

/** The GM's own entries bear a name. The game's are worded by `<kind>.<id>`, until the GM renames them. */
export interface ContentEntry {
  name?: string | undefined
}

/** What a campaign holds of one entry. */
export interface Listing {
  entry?: ContentEntry
  /** An entry is retired, never lost: sheets may name it. */
  retired?: true
  /** In Markdown, for whoever may see the entry. */
  description?: string
  /** In Markdown, for the GM alone. */
  secret?: string
  /** For the GM alone. Until it is revealed, the entry's own `name` is only what it seems to be. */
  trueName?: string
  /** The GM has not offered it. A player knows of it only while something that they see uses it. */
  backstage?: true
}

/** What a campaign lays over a game's lists, by kind and id. */
export type Content = Readonly<Record<string, Readonly<Record<string, Listing>>>>

/**
 * Tells a generated form how to show a field, through a schema's `meta`. A field is worded by
 * `content.<kind>.<field>`, at any depth, unless `label` gives another key.
 */
export interface FieldHints {
  label?: string
  /** Each value of an enum, or key of a record, is worded by `<words>.<value>`. */
  words?: string
  /** The value, or each key of a record, is the id of an entry of this kind. */
  among?: string
  /** The number is a count of seconds, typed in the game's own units. */
  duration?: boolean
  /** No form shows it: it is kept as it is. */
  opaque?: boolean
}

declare module 'zod' {
  interface GlobalMeta extends FieldHints {}
}

interface ListDefinition<T extends ContentEntry> {
  /** Worded by `content.<kind>` and `content.<kind>.help`. */
  kind: string
  rule: string
  /** One entry: an object, with an optional `name`. */
  schema: z.ZodType<T>
  entries: Readonly<Record<string, T>>
  /** Ours, in place of something that the game's sources have lost. */
  standIn?: true
  /** The rows of a table: they may change, but none is added or retired. */
  fixed?: true
  /** Players are not sent the campaign's entries. */
  secret?: true
  /** Its entries are rules that hold for everyone at once, so none waits backstage. */
  inForce?: true
  /** The fields that hold its ids on a sheet, in a fight or in another entry, besides `<kind>` and `<kind>s`. */
  namedIn?: readonly string[]
  /** For what can be taught: where a sheet keeps the ids, in a list or else as the keys of a record of `as`. */
  learnt?: { path: string[]; as?: unknown }
  /** For a list of foes: an entry as a sheet, without id and name. */
  sheetOf?(entry: T): object
}

type Source = Pick<Context, 'content' | 'isGm'>

/** Data that a GM may add to or replace: weapons, spells, the rows of a table. */
export interface ContentList<T extends ContentEntry = ContentEntry> extends ListDefinition<T> {
  /** Also finds a retired entry. */
  get(source: Source, id: string): T | undefined
  /** What may be chosen today. Only the GM may choose what is backstage. */
  offered(source: Source): [id: string, entry: T][]
  offeredIds(source: Source): string[]
  label(source: Source, id: string): Label
}

/** How a thing that was copied from an entry, and so holds no id, remembers which: see `entryLink`. */
export function linkTo({ kind }: Pick<ContentList, 'kind'>, id: string): string {
  return `${kind}:${id}`
}

/** The id in such a link, if it leads to this list. */
export function linkedId({ kind }: Pick<ContentList, 'kind'>, link: string | undefined): string | undefined {
  return link?.startsWith(`${kind}:`) ? link.slice(kind.length + 1) : undefined
}

/** The entry, even a retired one. Refuses the command if the list has none of this id. */
export function requireEntry<T extends ContentEntry>(source: Source, list: ContentList<T>, id: string): T {
  return list.get(source, id) ?? refuse('unknownEntry', { id })
}

export function contentList<T extends ContentEntry>(list: ListDefinition<T>): ContentList<T> {
  const changesIn = ({ content }: Source): Content[string] | undefined => content[list.kind]
  const builtIn = new Map(Object.entries(list.entries))

  function get(source: Source, id: string): T | undefined {
    const changes = changesIn(source)
    return (changes && (own(changes, id)?.entry as T | undefined)) ?? builtIn.get(id)
  }
  const offeredIds = (source: Source): string[] => {
    const changes = changesIn(source)
    return Object.keys({ ...list.entries, ...changes }).filter((id) => {
      const listing = own(changes, id)
      return !listing?.retired && (source.isGm || !listing?.backstage)
    })
  }

  return {
    ...list,
    get,
    offeredIds,
    offered: (source) => offeredIds(source).map((id) => [id, get(source, id) as T]),
    label(source, id) {
      const name = get(source, id)?.name
      if (name) return { text: name }
      return builtIn.has(id) ? { key: `${list.kind}.${id}` } : word('content.unknown')
    },
  }
}
