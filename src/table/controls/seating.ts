import * as z from 'zod'
import { type Id, idSchema, nameSchema } from '../../engine/state.ts'
import { gmSeat, type Seat, seatsOf } from '../campaign/seats.ts'
import type { Transaction } from '../journal/transaction.ts'
import { rerunPending } from '../running/perform.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

function guest(tx: Transaction, id: Id): Seat {
  return (id === gmSeat ? undefined : tx.get(`seat:${id}`)) ?? refuse('unknownSeat')
}

/** A character has one holder: a player back on a new phone takes theirs from their old seat. */
function seatWith(tx: Transaction, seat: Seat, wanted: readonly Id[]): void {
  const characters = seat.role === 'player' ? [...new Set(wanted)].filter((id) => tx.get(`character:${id}`)) : []
  for (const other of seatsOf(tx.entities)) {
    const kept = other.characters.filter((id) => !characters.includes(id))
    if (other.admitted && kept.length < other.characters.length)
      tx.set(`seat:${other.id}`, { ...other, characters: kept })
  }
  tx.set(`seat:${seat.id}`, { ...seat, admitted: true, characters })
  rerunPending(tx)
}

export const seatControls = {
  /** Admits a seat with the characters it asked for, or gives a seat these characters instead. */
  admit: control({
    args: z.strictObject({ seat: idSchema, characters: z.array(idSchema).max(50).optional() }),
    access: 'gm',
    run(tx, _seat, args) {
      const seat = guest(tx, args.seat)
      seatWith(tx, seat, args.characters ?? seat.characters)
    },
  }),

  revoke: control({
    args: z.strictObject({ seat: idSchema }),
    access: 'gm',
    run(tx, _seat, args) {
      tx.set(`seat:${guest(tx, args.seat).id}`, undefined)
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
