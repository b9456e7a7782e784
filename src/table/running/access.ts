import type { Id } from '../../engine/state.ts'
import { holds, type Seat } from '../campaign/seats/seats.ts'
import type { CampaignState } from '../entities.ts'
import { sightsOf } from '../views/sights.ts'
import { refuse } from '../words.ts'

/** `holder` is the player who holds `who`; `player` is anyone but a spectator; `seat` is any admitted seat. */
export type Access = 'gm' | 'holder' | 'player' | 'seat'

/** Refuses a command that this seat may not send, or that names a character it may not know of. */
export function checkAccess(entities: CampaignState, seat: Seat, access: Access, args: unknown): void {
  if (access === 'gm' && seat.role !== 'gm') refuse('gmOnly')
  if (access === 'player' && seat.role === 'spectator') refuse('playersOnly')
  const { who, target } = args as { who?: Id; target?: Id | null }
  for (const id of [who, target]) {
    if (id != null && sightsOf(entities, seat)(id) === 'hidden') refuse('unknownCharacter')
  }
  if (access === 'holder' && seat.role !== 'gm' && !holds(seat, who)) refuse('notYourCharacter')
}
