import type { Sight } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { isAmong, type Seat } from '../campaign/seats/seats.ts'
import type { Marker, Shown, ShownPart } from './shown.ts'

/** Nothing, if it was not shown to this seat. A player does not learn who else has it, or where it comes from. */
export function shownFor(shown: Shown, seat: Seat, sightOf: (who: Id) => Sight): ShownPart | undefined {
  const { id, title, content, source, showings } = shown
  const latest = showings.findLast(({ audience }) => !audience || isAmong(seat, audience))
  if (!latest) return undefined
  const isGm = seat.role === 'gm'
  const isSeen = ({ who, hidden }: Marker): boolean => (isGm || !hidden) && (!who || sightOf(who) !== 'hidden')
  const markers = Object.fromEntries(Object.entries(shown.markers).filter(([, marker]) => isSeen(marker)))
  const { entry, sentAt } = latest
  const toAll = showings.findLast(({ audience }) => !audience)
  const part = { id, title, content, markers, latest: { entry, sentAt }, ...(toAll && { toAllAt: toAll.sentAt }) }
  if (!isGm) return part
  const audience = toAll ? null : [...new Set(showings.flatMap((showing) => showing.audience ?? []))]
  return { ...part, ...(source && { source }), audience }
}
