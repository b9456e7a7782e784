import { own } from '../../../engine/data.ts'
import type { Content, ContentList, Listing } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'

type Source = { readonly content: Content }

export const textFields = ['description', 'secret'] as const

export function listingOf({ content }: Source, kind: string, id: string): Listing | undefined {
  return own(own(content, kind), id)
}

/** How many count toward a list's limit. A removed entry is kept only for the sheets that name it. */
export function countInUse(listings: Readonly<Record<string, Listing>> = {}): number {
  return Object.values(listings).filter(({ retired }) => !retired).length
}

/** What the GM calls an entry, which players may know under another name. */
export function trueLabel(source: Source, list: ContentList, id: string): Label {
  const name = listingOf(source, list.kind, id)?.trueName
  return name ? { text: name } : list.label(source, id)
}

/** Whether it is the GM's to offer or to keep backstage. A change to one of the game's own entries is a rule. */
export function mayWaitBackstage(list: ContentList, id: string): boolean {
  return !list.secret && !list.inForce && !list.fixed && !own(list.entries, id)
}

/** The listing, offered or kept backstage if that is the GM's to decide. */
export function placed(
  list: ContentList,
  id: string,
  { backstage: _was, ...listing }: Listing,
  isOffered: boolean,
): Listing {
  return isOffered || !mayWaitBackstage(list, id) ? listing : { ...listing, backstage: true }
}

/** Without its empty fields. Nothing, if it has no other. */
export function tidied(listing: { [Field in keyof Listing]?: Listing[Field] | undefined }): Listing | undefined {
  const fields = Object.entries(listing).filter(([, value]) => value)
  return fields.length > 0 ? Object.fromEntries(fields) : undefined
}
