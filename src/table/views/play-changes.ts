// Ordinary play changes a few parts of a view, and the same ones for most seats.

import type { Character } from '../../engine/state.ts'
import { groupsOf } from '../campaign/groups.ts'
import { publicSight, type Seat } from '../campaign/seats/seats.ts'
import type { WholeState } from '../entities.ts'
import { kindOfKey } from '../records.ts'
import { type Pending, seatPrompted } from '../running/pending.ts'
import { sightKeyOf } from './views.ts'

/** Whether this change leaves alone all that other parts say of a character. */
function keepsIdentity(before: Character | undefined, after: Character | undefined): boolean {
  if (!before || !after) return false
  return before.name === after.name && before.role === after.role && publicSight(before) === publicSight(after)
}

/**
 * The entities whose parts must be built again, if the change between two states is one of ordinary play.
 * Nothing, if it may show anywhere in a view.
 */
export function playBetween(before: WholeState, after: WholeState): string[] | undefined {
  const changed: string[] = []
  for (const key of after.keys()) if (after.get(key) !== before.get(key)) changed.push(key)
  for (const key of before.keys()) if (!after.has(key)) changed.push(key)
  const isPlay = (key: string): boolean => {
    const kind = kindOfKey(key)
    if (kind === 'character:') return keepsIdentity(before.get(key) as Character, after.get(key) as Character)
    // Who fights whom decides what a private group hides.
    if (kind === 'fight:') return !groupsOf(after).some((group) => group.private)
    return ['clock', 'pending:', 'redo'].includes(kind)
  }
  if (!changed.every(isPlay)) return undefined
  if (!changed.includes('clock')) return changed
  // Anyone's look may depend on the time.
  return [...new Set([...changed, ...[...after.keys()].filter((key) => kindOfKey(key) === 'character:')])]
}

/** The same for two seats to which `playFor` gives the same. */
export function playKeyOf(entities: WholeState, seat: Seat, keys: readonly string[]): string {
  const isConcerned = (key: string): boolean => {
    const pending = key.startsWith('pending:') ? (entities.get(key) as Pending | undefined) : undefined
    if (!pending) return false
    if (pending.audience || seat.characters.some((who) => (pending.cast[who]?.sight ?? 'open') !== 'open')) return true
    return pending.prompts.some((prompt) => seatPrompted(entities, pending, prompt) === seat.id)
  }
  return seat.role === 'gm' || !seat.admitted || keys.some(isConcerned)
    ? `seat ${seat.id}`
    : sightKeyOf({ entities, seat })
}
