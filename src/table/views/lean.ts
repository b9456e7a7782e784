// A lean view leaves out what grows with a campaign's age, until it is wanted. It is cut from the view that keeps the
// secrets, so wanting a part never shows more than that one does.
import type { GameBasics } from '../../engine/game.ts'
import type { Content } from '../../engine/rules/content.ts'
import type { Away } from '../campaign/away.ts'
import type { View, ViewParts, Want } from '../protocol.ts'
import { kindOfKey } from '../records.ts'
import { lastShownToAll, type ShownPart } from '../showing/shown.ts'
import type { Page } from '../story/page.ts'
import { awayHead, eveningHead, pageHead, shownHead } from './heads.ts'
import { listsFor } from './lists.ts'
import { isOnDemand, recentEvenings } from './on-demand.ts'

/** What comes with the parts that are wanted, or is needed at once. */
function impliedWants(view: ViewParts, shown: readonly ShownPart[], wanted: ReadonlySet<string>): string[] {
  // A page tells the GM which of its passages were shown, and knows them by their words.
  const passages = shown.filter(
    ({ content, source }) => content.kind === 'passage' && wanted.has(`page:${source?.page}`),
  )
  const staged = (wanted.has('lastShown') && lastShownToAll(shown)) || []
  const evenings = (wanted.has('eveningHead:') && view.evenings?.slice(-recentEvenings)) || []
  return [
    ...passages.concat(staged).map(({ id }) => `shown:${id}`),
    ...evenings.map(({ id }) => `evening:${id}`),
    // A player whose character has left may still read the sheet.
    `away:${view.seat.characters.findLast((who) => view[`away:${who}`])}`,
  ]
}

/** `content` is the campaign's own. */
export function leanView(game: GameBasics, content: Content, view: View, wants: readonly Want[] = []): View {
  const parts = view as ViewParts
  if (!parts.seat.admitted) return view
  const keys = Object.keys(view)
  const all = <T>(kind: string): T[] => keys.flatMap((key) => (key.startsWith(kind) ? [view[key] as T] : []))
  const [shown, away] = [all<ShownPart>('shown:'), all<Away>('away:')]
  const wanted = new Set<string>([...wants, ...impliedWants(parts, shown, new Set(wants))])
  const isWanted = (key: string): boolean => wanted.has(key) || wanted.has(kindOfKey(key))
  const lean: View = { wanted: wants, offstage: away.length }
  for (const key of keys) if (!isOnDemand(key) || isWanted(key)) lean[key] = view[key]

  function addHeads<T>(kind: Want, wholes: readonly T[], headOf: (whole: T, rank: number) => { id: string }): void {
    if (wanted.has(kind)) for (const head of wholes.map(headOf)) lean[kind + head.id] = head
  }
  addHeads('pageHead:', all<Page>('page:'), pageHead)
  addHeads('awayHead:', away, awayHead)
  addHeads('shownHead:', shown, shownHead)
  // Each is a part of its own, since a patch replaces a list whole.
  addHeads('eveningHead:', parts.evenings ?? [], eveningHead)
  for (const evening of parts.evenings ?? []) {
    if (isWanted(`evening:${evening.id}`)) lean[`evening:${evening.id}`] = evening
  }
  lean.content = listsFor(game, content, lean)
  return lean
}
