// Which entries a sheet, a thing or another entry uses. A mention is a field and an id that it holds: `weapon/sword`.
import { isRecord } from '../../../engine/data.ts'
import { type Content, type ContentList, linkTo } from '../../../engine/rules/content.ts'

/** A field may hold an id by itself, in a list, or as a key or a value of a record. */
export function mentionsIn(value: unknown, field = '', found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(`${field}/${value}`)
  else if (Array.isArray(value)) for (const item of value) mentionsIn(item, field, found)
  else if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) {
      found.add(`${field}/${key}`)
      if (typeof inner === 'string') found.add(`${field}/${inner}`)
      mentionsIn(inner, key, found)
    }
  }
  return found
}

/** Each way in which this entry may be mentioned. */
export function mentionsOf(list: ContentList, id: string): string[] {
  const fields = [list.kind, `${list.kind}s`, ...(list.namedIn ?? [])]
  return [`entry/${linkTo(list, id)}`, ...fields.map((field) => `${field}/${id}`)]
}

export function usesEntry(value: unknown, list: ContentList, id: string): boolean {
  const found = mentionsIn(value)
  return mentionsOf(list, id).some((mention) => found.has(mention))
}

/** The entry that a thing is one of, if any. */
export function entryOfThing(
  lists: readonly ContentList[],
  source: { readonly content: Content },
  thing: unknown,
): { list: ContentList; id: string } | undefined {
  const found = mentionsIn(thing)
  const ids = [...idsMentionedIn(thing)]
  const entries = lists.flatMap((list) =>
    ids.flatMap((id) =>
      list.get(source, id) && mentionsOf(list, id).some((each) => found.has(each)) ? { list, id } : [],
    ),
  )
  // A GM's ration counts as the game's own food, and names both.
  return entries.find(({ list, id }) => found.has(`entry/${linkTo(list, id)}`)) ?? entries[0]
}

/** The ids of the entries that a value uses are among these, with whatever other text it holds. */
export function idsMentionedIn(value: unknown): Set<string> {
  return new Set([...mentionsIn(value)].map((mention) => mention.replace(/^[^/]*\/(?:\w+:)?/, '')))
}
