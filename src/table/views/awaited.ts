import type { GameBasics } from '../../engine/game.ts'
import type { Fight, Id } from '../../engine/state.ts'
import type { PendingView, ViewParts } from '../protocol.ts'

function partsIn<Part>(view: ViewParts, kind: string): Part[] {
  return Object.entries(view).flatMap(([key, part]) => (key.startsWith(`${kind}:`) ? [part as Part] : []))
}

export function pendingsIn(view: ViewParts): PendingView[] {
  return partsIn<PendingView>(view, 'pending').sort((a, b) => a.sentAt - b.sentAt)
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
  return partsIn<Fight>(view, 'fight')
    .flatMap((fight) => awaitedFighters({ game, view }, fight))
    .filter(isPlayed)
    .flatMap((who) => view[`figure:${who}`]?.name ?? [])
}
