import type { GameBasics } from '../../engine/game.ts'
import type { Fight, Id } from '../../engine/state.ts'
import type { PendingView, ViewParts } from '../protocol.ts'
import { partsOfKind } from './parts.ts'

export function pendingsIn(view: ViewParts): PendingView[] {
  return partsOfKind<PendingView>(view, 'pending').sort((a, b) => a.sentAt - b.sentAt)
}

/** What `game.awaited` says of a fight, going by one view. Whoever has the turn may be the GM's. */
export function awaitedFighters({ game, view }: { game: GameBasics; view: ViewParts }, fight: Fight): Id[] {
  const held = view.seats.flatMap(({ admitted, characters }) => (admitted ? characters : []))
  const played = held.flatMap((who) => view[`figure:${who}`] ?? [])
  return game.awaited?.(fight, new Map(played.map(({ id, look }) => [id, look]))) ?? []
}

/** The names of the players' characters whom the table awaits, going by one view: at a prompt, or else in a fight. */
export function awaitedIn(game: GameBasics, view: ViewParts): string[] {
  const pendings = pendingsIn(view)
  if (pendings.length > 0) return pendings.flatMap(({ awaited }) => awaited).filter((name) => name !== null)
  const isPlayed = (who: Id): boolean => view.seats.some(({ characters }) => characters.includes(who))
  return partsOfKind<Fight>(view, 'fight')
    .flatMap((fight) => awaitedFighters({ game, view }, fight))
    .filter(isPlayed)
    .flatMap((who) => view[`figure:${who}`]?.name ?? [])
}
