import type * as z from 'zod'
import type { Access } from '../access.ts'
import type { Seat } from '../seats.ts'
import type { Transaction } from '../transaction.ts'

/** A command that works the table rather than the game. Controls are outside undo, and never wait. */
export interface Control<A = unknown> {
  args: z.ZodType<A>
  access: Access
  run(tx: Transaction, seat: Seat, args: A): void
}

export function control<A>(definition: Control<A>): Control<A> {
  return definition
}
