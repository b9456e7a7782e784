import * as z from 'zod'
import { roll } from '../../dice/index.ts'
import { spell } from '../../dice/spell.ts'
import { refuse, word } from '../../engine/label.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import type { TableEvent } from '../events.ts'
import type { Seat } from '../seats.ts'
import type { Transaction } from '../transaction.ts'
import { type Control, control } from './control.ts'

function post(tx: Transaction, seat: Seat, command: string, event: TableEvent, to: Id | undefined): void {
  if (to !== undefined && !tx.get<Seat>(`seat:${to}`)?.admitted) refuse('unknownSeat')
  const audience = to === undefined ? null : [...new Set([seat.id, to])]
  tx.append({ kind: 'chat', command, by: { seat: seat.id, name: seat.name }, audience, events: [event] })
}

export const talkControls: Record<string, Control> = {
  /** With `to`, a whisper that only the two seats see. */
  say: control({
    args: z.strictObject({ text: z.string().trim().min(1).max(2000), to: idSchema.optional() }),
    access: 'seat',
    run: (tx, seat, { text, to }) => post(tx, seat, 'say', { type: 'said', text }, to),
  }),

  roll: control({
    args: z.strictObject({ expression: z.string().max(2000), to: idSchema.optional() }),
    access: 'seat',
    run(tx, seat, { expression, to }) {
      const rolled = roll(expression, { source: tx.script?.die ?? tx.surroundings.dice })
      const event: TableEvent = {
        type: 'diceRolled',
        lines: spell(rolled),
        totals: [...rolled.totals],
        warnings: rolled.warnings.map(({ key, params }) => word(key, params)),
        ...(rolled.comment && { comment: rolled.comment }),
      }
      post(tx, seat, 'roll', event, to)
    },
  }),

  /** A character's notes, for its holder and the GM. */
  setNotes: control({
    args: z.strictObject({ who: idSchema, text: z.string().max(20_000) }),
    access: 'holder',
    run: (tx, _seat, { who, text }) => tx.set(`notes:${who}`, text),
  }),
}
