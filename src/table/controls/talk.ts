import * as z from 'zod'
import { roll } from '../../dice/index.ts'
import { spell } from '../../dice/notation/spell.ts'
import { countsIn } from '../../dice/rolling/counts.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { groupsOf, privyTo, seatsOfGroup, withFellowFighters } from '../campaign/groups.ts'
import { holds, type Seat } from '../campaign/seats/seats.ts'
import type { TableEvent } from '../events.ts'
import type { Transaction } from '../journal/transaction.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

/** `to` is a seat or a group. `who` is the character in whose name it is said. */
const addressed = { to: idSchema.optional(), who: idSchema.optional() }

function audienceOf(tx: Transaction, seat: Seat, to: Id): Id[] {
  const group = groupsOf(tx.entities).find(({ id }) => id === to)
  if (!group && !tx.get(`seat:${to}`)?.admitted) refuse('unknownSeat')
  return [...new Set([seat.id, ...(group ? seatsOfGroup(tx.entities, group) : [to])])]
}

/** What is said in the name of someone in a private group stays there. */
function hearersOf({ entities }: Transaction, who: Id | undefined): Id[] | null {
  return who === undefined ? null : privyTo(entities, withFellowFighters(entities, who))
}

function post(
  tx: Transaction,
  seat: Seat,
  command: string,
  event: TableEvent,
  { to, who }: { to?: Id | undefined; who?: Id | undefined },
): void {
  if (who !== undefined && seat.role !== 'gm' && !holds(seat, who)) refuse('notYourCharacter')
  const name = tx.get(`character:${who}`)?.name ?? seat.name
  const audience = to === undefined ? hearersOf(tx, who) : audienceOf(tx, seat, to)
  tx.append({ kind: 'chat', command, by: { seat: seat.id, name }, audience, events: [event] })
}

export const talkControls = {
  /** With `to`, a whisper that only the sender and that seat or group see. */
  say: control({
    args: z.strictObject({ text: z.string().trim().min(1).max(2000), ...addressed }),
    access: 'seat',
    run: (tx, seat, args) => post(tx, seat, 'say', { type: 'said', text: args.text }, args),
  }),

  roll: control({
    args: z.strictObject({ expression: z.string().max(2000), ...addressed }),
    access: 'seat',
    run(tx, seat, { expression, ...address }) {
      const rolled = roll(expression, { source: tx.script?.die ?? tx.surroundings.dice })
      const counts = rolled.terms.map(countsIn)
      const event: TableEvent = {
        type: 'diceRolled',
        lines: spell(rolled),
        totals: [...rolled.totals],
        warnings: rolled.warnings.map(({ key, params }) => ({ key, params })),
        ...(counts.flat().length > 0 && { counts: counts.map((list) => ({ list })) }),
        ...(rolled.comment && { comment: rolled.comment }),
      }
      post(tx, seat, 'roll', event, address)
    },
  }),
}
