import type { Id } from '../../engine/state.ts'

/** In characters. */
export const maxPageLength = 200_000
/** For each author. */
export const maxPages = { gm: 5000, player: 200 }

/** A page of the story, or of someone's notes, as the entity `page:<id>`. */
export interface Page {
  id: Id
  /** The seat that wrote it. */
  author: Id
  title: string
  text: string
  /** Otherwise only its author reads it. */
  shared: boolean
  /** Without this, the text is plain. */
  format?: 'markdown' | undefined
  /** The page that it stands under in the outline. */
  parent?: Id | undefined
  /** Its rank among the pages under the same parent. Those without one come last, by title. */
  order?: number | undefined
  /** Its key in the bundle that it was imported from. */
  source?: string | undefined
}

export interface OutlineItem<P = Page> {
  page: P
  children: OutlineItem<P>[]
}

type Placed = Pick<Page, 'id' | 'title' | 'parent' | 'order'>

const titles = new Intl.Collator('fr', { numeric: true })

function byRank(a: Placed, b: Placed): number {
  const last = Number.MAX_SAFE_INTEGER
  return (a.order ?? last) - (b.order ?? last) || titles.compare(a.title, b.title) || (a.id < b.id ? -1 : 1)
}

/** The pages as a tree. One whose parent is missing stands at the top, and so does one that is its own ancestor. */
export function outlineOf<P extends Placed>(pages: readonly P[]): OutlineItem<P>[] {
  const items = new Map(pages.toSorted(byRank).map((page): [Id, OutlineItem<P>] => [page.id, { page, children: [] }]))
  const parents = new Map<Id, Id>()
  const top: OutlineItem<P>[] = []
  for (const [id, item] of items) {
    const parent = items.get(item.page.parent ?? '')
    let ancestor = parent?.page.id
    while (ancestor !== undefined && ancestor !== id) ancestor = parents.get(ancestor)
    if (!parent || ancestor === id) top.push(item)
    else {
      parents.set(id, parent.page.id)
      parent.children.push(item)
    }
  }
  return top
}

/** In reading order: each page, then those under it. */
export function pagesIn<P>(outline: readonly OutlineItem<P>[]): P[] {
  return outline.flatMap(({ page, children }) => [page, ...pagesIn(children)])
}

/** A page and all those under it, in reading order. */
export function chapterOf<P extends Placed>(pages: readonly P[], id: Id): P[] {
  const find = (items: OutlineItem<P>[]): OutlineItem<P>[] =>
    items.flatMap((item) => (item.page.id === id ? [item] : find(item.children)))
  return pagesIn(find(outlineOf(pages)))
}
