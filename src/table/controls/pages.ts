import * as z from 'zod'
import { entitiesOfKind } from '../../engine/entities.ts'
import { type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { folded } from '../../engine/words/text.ts'
import { mergedWithin } from '../campaign/notebook/merge.ts'
import { gmSeat, type Seat } from '../campaign/seats/seats.ts'
import type { Transaction } from '../journal/transaction.ts'
import { chapterOf, maxPageLength, maxPages, outlineOf, type Page, pagesIn } from '../story/page.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

const text = z.string().max(maxPageLength)
/** The text that its writer started from. With it, what someone else has saved since is merged, and not replaced. */
const base = text.optional()
const format = z.enum(['markdown', 'plain'])
/** Under `parent`, or at the top; just before the page `before`, or last. */
const placeFields = { parent: idSchema.optional(), before: idSchema.optional() }

type Place = z.output<z.ZodObject<typeof placeFields>>

function pagesBy({ entities }: Transaction, author: Id): Page[] {
  return entitiesOfKind(entities, 'page').filter((page) => page.author === author)
}

/** A page that this seat may change: its own or, for the GM, a shared one. */
function editablePage(tx: Transaction, seat: Seat, id: Id): Page {
  const page = tx.get(`page:${id}`)
  return page && (page.author === seat.id || (page.shared && seat.role === 'gm')) ? page : refuse('unknownPage')
}

function save(tx: Transaction, page: Page): void {
  const isGms = page.author === gmSeat
  // A shared page is read as it is typed, before a secret's mark is complete.
  if (isGms && page.shared && page.format) refuse('showInstead')
  const limit = isGms ? maxPages.gm : maxPages.player
  if (!tx.get(`page:${page.id}`) && pagesBy(tx, page.author).length >= limit) refuse('tooManyEntries', { limit })
  tx.set(`page:${page.id}`, page)
}

/** Puts these pages, which are one author's, side by side in the outline. */
function place(tx: Transaction, author: Id, moved: readonly Page[], { parent, before }: Place): void {
  const pages = pagesBy(tx, author)
  if (parent !== undefined && !pages.some(({ id }) => id === parent)) refuse('unknownPage')
  if (moved.some((page) => chapterOf(pages, page.id).some(({ id }) => id === parent))) refuse('pageUnderItself')
  const items = outlineOf(parent === undefined ? pages : chapterOf(pages, parent))
  const siblings = (parent === undefined ? items : (items[0]?.children ?? [])).map(({ page }) => page)
  const others = siblings.filter(({ id }) => !moved.some((page) => page.id === id))
  const at = others.findIndex(({ id }) => id === before)
  others.toSpliced(at < 0 ? others.length : at, 0, ...moved).forEach((page, order) => {
    const { parent: formerParent, ...rest } = page
    if (formerParent !== parent || page.order !== order)
      tx.set(`page:${page.id}`, { ...rest, order, ...(parent !== undefined && { parent }) })
  })
}

/** Unless either title is another page's too, or could not stand between brackets. */
function redirectLinks(tx: Transaction, { id, author, title: former }: Page, title: string): void {
  const pages = pagesBy(tx, author)
  const isTaken = pages.some((page) => page.id !== id && [former, title].map(folded).includes(folded(page.title)))
  if (isTaken || /[[\]|]/.test(title)) return
  for (const page of pages.filter(({ format }) => format)) {
    const text = page.text.replace(/(?<=\[\[)[^[\]|#\\\n]+(?=[\]|#\\])/g, (name) =>
      folded(name.trim()) === folded(former) ? title : name,
    )
    if (text !== page.text && text.length <= maxPageLength) tx.set(`page:${page.id}`, { ...page, text })
  }
}

export const pageControls = {
  /** Without an id, it adds a page of plain text. */
  writePage: control({
    args: z.strictObject({
      id: idSchema.optional(),
      title: nameSchema,
      text,
      shared: z.boolean().default(false),
      base,
    }),
    access: 'player',
    run(tx, seat, { id, base, ...written }) {
      const page =
        id === undefined
          ? { id: tx.surroundings.newId(), author: seat.id, text: written.text }
          : editablePage(tx, seat, id)
      save(tx, { ...page, ...written, text: mergedWithin(maxPageLength, page.text, written.text, base) })
    },
  }),

  /** An id that is given should be random: whoever guesses one learns that its page exists. */
  addPage: control({
    args: z.strictObject({
      id: idSchema.optional(),
      title: nameSchema,
      text: text.default(''),
      format: format.default('markdown'),
      shared: z.boolean().default(false),
      ...placeFields,
    }),
    access: 'player',
    run(tx, seat, { id = tx.surroundings.newId(), title, text, format, shared, ...where }) {
      if (tx.get(`page:${id}`)) refuse('idTaken', { id })
      const page: Page = { id, author: seat.id, title, text, shared, ...(format === 'markdown' && { format }) }
      save(tx, page)
      place(tx, seat.id, [page], where)
    },
  }),

  /** Changes only what it is given. Links follow a new title. */
  editPage: control({
    args: z.strictObject({
      id: idSchema,
      title: nameSchema.optional(),
      text: text.optional(),
      base,
      shared: z.boolean().optional(),
      format: format.optional(),
    }),
    access: 'player',
    run(tx, seat, { id, title, text, base, shared, format }) {
      const page = editablePage(tx, seat, id)
      save(tx, {
        ...page,
        ...(format && { format: format === 'plain' ? undefined : format }),
        title: title ?? page.title,
        text: text === undefined ? page.text : mergedWithin(maxPageLength, page.text, text, base),
        shared: shared ?? page.shared,
      })
      if (title !== undefined && title !== page.title) redirectLinks(tx, page, title)
    },
  }),

  movePage: control({
    args: z.strictObject({ id: idSchema, ...placeFields }),
    access: 'player',
    run(tx, seat, { id, ...where }) {
      const page = tx.get(`page:${id}`)
      place(tx, seat.id, [page?.author === seat.id ? page : refuse('unknownPage')], where)
    },
  }),

  /** The pages under it take its place. */
  tearPage: control({
    args: z.strictObject({ id: idSchema }),
    access: 'player',
    run(tx, seat, { id }) {
      const { author, parent } = editablePage(tx, seat, id)
      const under = pagesIn(outlineOf(pagesBy(tx, author))).filter((page) => page.parent === id)
      const isRooted = tx.get(`page:${parent}`)?.author === author && !under.some((page) => page.id === parent)
      if (under.length > 0) place(tx, author, under, { parent: isRooted ? parent : undefined, before: id })
      tx.set(`page:${id}`, undefined)
    },
  }),
}
