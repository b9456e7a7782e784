import * as z from 'zod'
import { idSchema, nameSchema } from '../../engine/state.ts'
import { mergedWithin } from '../campaign/notebook/merge.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { setPortrait } from '../showing/portraits.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

const maxEvenings = 2000
const maxPortraitKilobytes = 48
const text = z.string().max(maxTextLength)
/** The text that its writer started from. With it, what someone else has saved since is merged, and not replaced. */
const base = text.optional()

/** What each type of picture begins with, in base 64. An SVG could hold a script. */
const portraitStart = /^data:image\/(?:jpeg;base64,\/9j\/|png;base64,iVBORw0KGg|webp;base64,UklGR)[A-Za-z0-9+/]*={0,2}$/

export const notebookControls = {
  /** A character's notes, for its holder and the GM. */
  setNotes: control({
    args: z.strictObject({ who: idSchema, text, base }),
    access: 'holder',
    run: (tx, _seat, { who, text, base }) =>
      tx.set(`notes:${who}`, mergedWithin(maxTextLength, tx.get(`notes:${who}`) ?? '', text, base)),
  }),

  beginEvening: control({
    args: z.strictObject({ name: nameSchema }),
    access: 'gm',
    run(tx, seat, { name }) {
      const evenings = tx.get('evenings') ?? []
      if (evenings.length >= maxEvenings) refuse('tooManyEntries', { limit: maxEvenings })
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
    args: z.strictObject({ id: idSchema, name: nameSchema.optional(), summary: text.optional(), base }),
    access: 'gm',
    run(tx, _seat, { id, name, summary, base }) {
      const evenings = tx.get('evenings') ?? []
      const evening = evenings.find((each) => each.id === id) ?? refuse('unknownEntry', { id })
      const changed = {
        ...evening,
        name: name ?? evening.name,
        summary: summary === undefined ? evening.summary : mergedWithin(maxTextLength, evening.summary, summary, base),
      }
      tx.set('evenings', evenings.with(evenings.indexOf(evening), changed))
    },
  }),

  /** A small JPEG, PNG or WebP, as a `data:` address. `null` takes it away. */
  setPortrait: control({
    args: z.strictObject({ who: idSchema, image: z.string().nullable() }),
    access: 'holder',
    run(tx, _seat, { who, image }) {
      if (image && image.length * 0.75 > maxPortraitKilobytes * 1024)
        refuse('portraitTooLarge', { limit: maxPortraitKilobytes })
      if (image !== null && !portraitStart.test(image)) refuse('portraitType')
      setPortrait(tx, who, image ?? undefined)
    },
  }),
}
