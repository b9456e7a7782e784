import * as z from 'zod'
import { refuse } from '../../engine/label.ts'
import { entitiesOfKind, type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { afterAll } from '../journal.ts'
import type { Evening, Page } from '../memory.ts'
import type { Seat } from '../seats.ts'
import type { Transaction } from '../transaction.ts'
import { type Control, control } from './control.ts'

const mostEvenings = 2000
const mostPages = 200
const mostPortraitKilobytes = 48
const text = z.string().max(20_000)

/** What each type of picture begins with, in base 64. An SVG could hold a script. */
const portraitStart = /^data:image\/(?:jpeg;base64,\/9j\/|png;base64,iVBORw0KGg|webp;base64,UklGR)[A-Za-z0-9+/]*={0,2}$/

/** A page that this seat may change: its own or, for the GM, a shared one. */
function pageOf(tx: Transaction, seat: Seat, id: Id): Page {
  const page = tx.get<Page>(`page:${id}`)
  return page && (page.author === seat.id || (page.shared && seat.role === 'gm')) ? page : refuse('unknownPage')
}

export const memoryControls: Record<string, Control> = {
  beginEvening: control({
    args: z.strictObject({ name: nameSchema }),
    access: 'gm',
    run(tx, seat, { name }) {
      const evenings = tx.get<Evening[]>('evenings') ?? []
      if (evenings.length >= mostEvenings) refuse('tooManyEntries', { limit: mostEvenings })
      const events = [{ type: 'eveningBegan', name }]
      const { id, sentAt } = tx.append({
        kind: 'mark',
        command: 'beginEvening',
        by: { seat: seat.id, name: seat.name },
        events,
      })
      tx.set('evenings', [...evenings, { id, name, sentAt, summary: '' }])
    },
  }),

  describeEvening: control({
    args: z.strictObject({ id: idSchema, name: nameSchema.optional(), summary: text.optional() }),
    access: 'gm',
    run(tx, _seat, { id, name, summary }) {
      const evenings = tx.get<Evening[]>('evenings') ?? []
      const evening = evenings.find((each) => each.id === id) ?? refuse('unknownEntry', { id })
      const changed = { ...evening, name: name ?? evening.name, summary: summary ?? evening.summary }
      tx.set('evenings', evenings.with(evenings.indexOf(evening), changed))
    },
  }),

  /** Without an id, it adds a page. */
  writePage: control({
    args: z.strictObject({ id: idSchema.optional(), title: nameSchema, text, shared: z.boolean().default(false) }),
    access: 'player',
    run(tx, seat, { id, ...written }) {
      const page = id === undefined ? { id: tx.surroundings.newId(), author: seat.id } : pageOf(tx, seat, id)
      tx.set(`page:${page.id}`, { ...page, ...written })
      const own = entitiesOfKind<Page>(tx.entities, 'page').filter(({ author }) => author === seat.id)
      if (own.length > mostPages) refuse('tooManyEntries', { limit: mostPages })
    },
  }),

  tearPage: control({
    args: z.strictObject({ id: idSchema }),
    access: 'player',
    run: (tx, seat, { id }) => tx.set(`page:${pageOf(tx, seat, id).id}`, undefined),
  }),

  /** A small JPEG, PNG or WebP, as a `data:` address. `null` takes it away. */
  setPortrait: control({
    args: z.strictObject({ who: idSchema, image: z.string().nullable() }),
    access: 'holder',
    run(tx, _seat, { who, image }) {
      if (image && image.length * 0.75 > mostPortraitKilobytes * 1024)
        refuse('portraitTooLarge', { limit: mostPortraitKilobytes })
      if (image !== null && !portraitStart.test(image)) refuse('portraitType')
      tx.set(`portrait:${who}`, image ?? undefined)
    },
  }),

  /** For play by post: the next post starts after the latest entry, or after this one. */
  markPosted: control({
    args: z.strictObject({ entry: idSchema.optional() }),
    access: 'gm',
    run: (tx, _seat, { entry }) => tx.set('posted', entry ?? tx.ledger.entriesBefore(afterAll, 1)[0]?.id),
  }),
}
