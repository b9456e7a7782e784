import * as z from 'zod'
import { own } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import { type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { groupsOf, seatsOfGroup } from '../campaign/groups.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import type { TableEvent } from '../events.ts'
import type { Transaction } from '../journal/transaction.ts'
import { openTextOf, shortened } from '../showing/passages.ts'
import { picturesOf, release } from '../showing/pictures.ts'
import { spotFields } from '../showing/schemas.ts'
import { hashesOf, type Marker, maxMarkers, maxShown, type Shown } from '../showing/shown.ts'
import { showable, snapshotOf } from '../showing/snapshot.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'
import { revisePosts } from './posts.ts'

/** Of a passage, in the log: a forum post then holds it. */
const maxLoggedLength = 4000

function audienceOf(tx: Transaction, to: readonly Id[]): Id[] {
  const seats = to.flatMap((id) => {
    const group = groupsOf(tx.entities).find((each) => each.id === id)
    if (group) return seatsOfGroup(tx.entities, group)
    return tx.get(`seat:${id}`)?.admitted ? id : refuse('unknownSeat')
  })
  return [...new Set([gmSeat, ...seats])]
}

function eventOf({ id, title, content }: Pick<Shown, 'id' | 'title' | 'content'>): TableEvent {
  const text = content.kind === 'passage' ? shortened(openTextOf(content.blocks), maxLoggedLength) : ''
  return { type: 'shown', shown: id, what: content.kind, title, titled: title !== '', text }
}

function stillShown(tx: Transaction, id: Id): Shown {
  const shown = tx.get(`shown:${id}`)
  return shown?.showings.length ? shown : refuse('unknownShown')
}

function markerOn({ markers }: Shown, id: Id): Marker {
  return own(markers, id) ?? refuse('unknownMarker')
}

function putMarker(tx: Transaction, shown: Shown, marker: Marker): void {
  tx.set(`shown:${shown.id}`, { ...shown, markers: { ...shown.markers, [marker.id]: marker } })
}

export const showingControls = {
  /**
   * To everyone, or `to` these seats and groups. Showing it again adds to those who have it, and brings it up to date
   * for them all.
   */
  show: control({
    args: z.strictObject({ what: showable, to: z.array(idSchema).min(1).max(50).optional() }),
    access: 'gm',
    run(tx, seat, { what, to }) {
      const { earlier, ...snapshot } = snapshotOf(tx.entities, what)
      // A picture that is taken back may stay for its markers' sake.
      const inHand = entitiesOfKind(tx.entities, 'shown').filter(({ showings }) => showings.length > 0)
      if (!earlier && inHand.length >= maxShown) refuse('tooManyEntries', { limit: maxShown })
      const shown = { ...(earlier ?? { id: tx.surroundings.newId(), showings: [], markers: {} }), ...snapshot }
      const audience = to ? audienceOf(tx, to) : null
      const by = { seat: seat.id, name: seat.name }
      const { id: entry, sentAt } = tx.append({ kind: 'chat', command: 'show', by, audience, events: [eventOf(shown)] })
      tx.set(`shown:${shown.id}`, { ...shown, showings: [...shown.showings, { entry, audience, sentAt }] })
    },
  }),

  /** From everyone who has it. The log keeps neither its title nor its words. */
  takeBackShown: control({
    args: z.strictObject({ id: idSchema }),
    access: 'gm',
    run(tx, _seat, { id }) {
      const shown = stillShown(tx, id)
      const events: TableEvent[] = [{ type: 'shownTakenBack' }]
      for (const entry of shown.showings.flatMap((showing) => tx.ledger.entry(showing.entry) ?? [])) {
        if (entry.command === 'show') tx.revised.push({ ...entry, events, undone: true })
      }
      revisePosts(tx)
      tx.set(`shown:${id}`, Object.keys(shown.markers).length > 0 ? { ...shown, showings: [] } : undefined)
    },
  }),

  /** For the character `who`, or with a `label`. */
  addMarker: control({
    args: z
      .strictObject({
        shown: idSchema,
        ...spotFields,
        who: idSchema.optional(),
        label: nameSchema.optional(),
        hidden: z.boolean().default(false),
      })
      .refine(({ who, label }) => (who === undefined) !== (label === undefined), { path: ['label'] }),
    access: 'gm',
    run(tx, _seat, { shown: id, ...marker }) {
      const shown = stillShown(tx, id)
      if (shown.content.kind !== 'picture') refuse('unknownPicture')
      // Those of characters who have left cannot be seen, so they could not be removed.
      const inPlay = Object.entries(shown.markers).filter(([, { who }]) => !who || tx.get(`character:${who}`))
      if (inPlay.length >= maxMarkers) refuse('tooManyEntries', { limit: maxMarkers })
      putMarker(tx, shown, { id: tx.surroundings.newId(), ...marker })
    },
  }),

  /** Changes only what it is given. */
  editMarker: control({
    args: z.strictObject({
      shown: idSchema,
      id: idSchema,
      to: z.strictObject(spotFields).optional(),
      hidden: z.boolean().optional(),
    }),
    access: 'gm',
    run(tx, _seat, { shown: shownId, id, to, hidden }) {
      const shown = stillShown(tx, shownId)
      const marker = markerOn(shown, id)
      putMarker(tx, shown, { ...marker, ...to, hidden: hidden ?? marker.hidden })
    },
  }),

  removeMarker: control({
    args: z.strictObject({ shown: idSchema, id: idSchema }),
    access: 'gm',
    run(tx, _seat, args) {
      const shown = stillShown(tx, args.shown)
      const { [markerOn(shown, args.id).id]: _removed, ...markers } = shown.markers
      tx.set(`shown:${shown.id}`, { ...shown, markers })
    },
  }),

  /** Frees its space. The pages that name it then say that it is missing. */
  removePicture: control({
    args: z.strictObject({ id: idSchema }),
    access: 'gm',
    run(tx, _seat, { id }) {
      const { hash } = tx.get(`picture:${id}`) ?? refuse('unknownPicture')
      tx.set(`picture:${id}`, undefined)
      if (picturesOf(tx.entities).some((other) => other.hash === hash)) return
      for (const shown of entitiesOfKind(tx.entities, 'shown')) {
        if (!hashesOf(shown.content).includes(hash)) continue
        if (shown.showings.length > 0) refuse('pictureIsShown')
        tx.set(`shown:${shown.id}`, undefined)
      }
      release(tx, hash)
    },
  }),
}
