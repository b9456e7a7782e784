import { refuse } from '../engine/label.ts'
import type { Entities, Id } from '../engine/state.ts'
import { holds, type Seat, sightNow } from './seats.ts'

/** Refuses a command that this seat may not send, or that names a character it may not know of. */
export function checkAccess(entities: Entities, seat: Seat, access: 'gm' | 'holder' | 'seat', args: unknown): void {
  if (access === 'gm' && seat.role !== 'gm') refuse('gmOnly')
  const { who, target } = args as { who?: Id; target?: Id | null }
  for (const id of [who, target]) {
    if (id != null && sightNow(entities, seat, id) === 'hidden') refuse('unknownCharacter')
  }
  if (access === 'holder' && seat.role !== 'gm' && !holds(seat, who)) refuse('notYourCharacter')
}
