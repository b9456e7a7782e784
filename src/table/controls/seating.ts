import * as z from 'zod'
import { entitiesOfKind } from '../../engine/entities.ts'
import { inParty } from '../../engine/rules/roles.ts'
import { type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { characterOf } from '../campaign/away.ts'
import { revokedSeats } from '../campaign/seats/former-seats.ts'
import { gmSeat, idsOf, type Seat, seatHolding, seatsOf } from '../campaign/seats/seats.ts'
import type { Transaction } from '../journal/transaction.ts'
import { rerunPending } from '../running/perform.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

function guest(tx: Transaction, id: Id): Seat {
  return (id === gmSeat ? undefined : tx.get(`seat:${id}`)) ?? refuse('unknownSeat')
}

/** A character has one holder. One who is offstage keeps theirs. */
function seatWith(tx: Transaction, seat: Seat, wanted: readonly Id[]): void {
  const characters = seat.role === 'player' ? [...new Set(wanted)].filter((id) => characterOf(tx.entities, id)) : []
  for (const other of seatsOf(tx.entities)) {
    const kept = other.characters.filter((id) => !characters.includes(id))
    if (other.admitted && kept.length < other.characters.length)
      tx.set(`seat:${other.id}`, { ...other, characters: kept })
  }
  tx.set(`seat:${seat.id}`, { ...seat, admitted: true, characters })
  rerunPending(tx)
}

/** A seat at the table, or a revoked one with those of its characters that are still free for a player. */
function earlierSeat(tx: Transaction, id: Id): Seat {
  if (tx.get(`seat:${id}`)?.admitted) return guest(tx, id)
  const revoked = revokedSeats(tx.entities, tx.ledger).find((seat) => seat.id === id) ?? refuse('unknownSeat')
  const isFree = (who: Id): boolean => {
    const character = characterOf(tx.entities, who)
    return !seatHolding(tx.entities, who) && (!character || inParty(character))
  }
  return { ...revoked, characters: revoked.characters.filter(isFree) }
}

/** Ends the earlier seat, and gives the other with all that was its own. */
function takeOver(tx: Transaction, seat: Seat, earlier: Seat): Seat {
  if (earlier.id === seat.id) refuse('replacesItself')
  tx.set(`seat:${earlier.id}`, undefined)
  tx.set(`revoked:${earlier.id}`, undefined)
  for (const page of entitiesOfKind(tx.entities, 'page')) {
    if (page.author === earlier.id) tx.set(`page:${page.id}`, { ...page, author: seat.id })
  }
  return {
    ...seat,
    // Whoever comes back seldom types their name again.
    name: (!seat.admitted && earlier.name) || seat.name,
    role: earlier.role === 'player' ? 'player' : seat.role,
    characters: [...earlier.characters, ...seat.characters],
    realDice: seat.realDice || earlier.realDice,
    formerly: [...(seat.formerly ?? []), ...idsOf(earlier)],
  }
}

export const seatControls = {
  /**
   * Admits a seat with the characters it asked for, or gives a seat these characters instead. With `replaces`, it also
   * takes over an earlier seat, which ends: its characters, its pages, its private entries and its choice of dice.
   */
  admit: control({
    args: z.strictObject({
      seat: idSchema,
      characters: z.array(idSchema).max(50).optional(),
      replaces: idSchema.optional(),
    }),
    access: 'gm',
    run(tx, _seat, { seat: id, characters, replaces }) {
      const asked = { ...guest(tx, id), ...(characters && { characters }) }
      const seat = replaces === undefined ? asked : takeOver(tx, asked, earlierSeat(tx, replaces))
      seatWith(tx, seat, seat.characters)
    },
  }),

  revoke: control({
    args: z.strictObject({ seat: idSchema }),
    access: 'gm',
    run(tx, _seat, args) {
      const seat = guest(tx, args.seat)
      tx.set(`seat:${seat.id}`, undefined)
      if (seat.admitted) tx.set(`revoked:${seat.id}`, seat)
      rerunPending(tx)
    },
  }),

  setRealDice: control({
    args: z.strictObject({ realDice: z.boolean() }),
    access: 'seat',
    run(tx, seat, { realDice }) {
      tx.set(`seat:${seat.id}`, { ...seat, realDice })
      rerunPending(tx)
    },
  }),

  renameCampaign: control({
    args: z.strictObject({ name: nameSchema }),
    access: 'gm',
    run: (tx, _seat, { name }) => tx.set('campaign', { ...tx.get('campaign'), name }),
  }),
}
