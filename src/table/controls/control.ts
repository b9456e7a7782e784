import type * as z from 'zod'
import type { Seat } from '../campaign/seats/seats.ts'
import type { Transaction } from '../journal/transaction.ts'
import type { Access } from '../running/access.ts'

/** A command that works the table rather than the game. Controls are outside undo, and never wait. */
export interface Control<A = unknown, Given = unknown> {
  args: z.ZodType<A, Given>
  access: Access
  /** As for a command: it is not promised. */
  internal?: true
  run(tx: Transaction, seat: Seat, args: A): void
}

export function control<A, Given>(definition: Control<A, Given>): Control<A, Given> {
  return definition
}
