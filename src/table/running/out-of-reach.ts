// To a player's command, a backstage entry that they cannot see does not exist, even if they guess its id.
import { isRecord } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import type { Id } from '../../engine/state.ts'
import { listingOf } from '../campaign/lists/listings.ts'
import { listsOf } from '../campaign/lists/lists.ts'
import { usesEntry } from '../campaign/lists/mentions.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import { isOfKind, type WholeState } from '../entities.ts'
import { withValue } from '../journal/changes.ts'
import type { ViewParts } from '../protocol.ts'
import { onlooker } from '../views/queries.ts'
import { viewFor } from '../views/views.ts'
import { refuse } from '../words.ts'

interface Unseen {
  list: ContentList
  id: Id
}

/** Every key and text, and each part of one such as `weapon:sword`. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(':', 3)
  if (Array.isArray(value)) return value.flatMap(wordsIn)
  return isRecord(value) ? Object.entries(value).flatMap(wordsIn) : []
}

/** The entries that these arguments may name, and that their sender does not know of. */
export function unseenEntries(game: Game, entities: WholeState, sender: Id, args: unknown): Unseen[] {
  if (sender === gmSeat) return []
  const [content, words] = [entities.get('content'), [...new Set(wordsIn(args))]]
  const named = listsOf(game).flatMap((list) =>
    words.filter((id) => listingOf({ content }, list.kind, id)?.backstage).map((id) => ({ list, id })),
  )
  if (named.length === 0) return []
  const view = viewFor(game, entities, entities.get(`seat:${sender}`) ?? onlooker()) as ViewParts
  return named.filter(({ list, id }) => !listingOf(view, list.kind, id))
}

export function without(entities: WholeState, unseen: readonly Unseen[]): ReadonlyMap<string, unknown> {
  if (unseen.length === 0) return entities
  let content: unknown = entities.get('content')
  for (const { list, id } of unseen) content = withValue(content, [list.kind, id], undefined)
  return new Map(entities).set('content', content)
}

/** Some fields of a sheet take any id, and the sheet would then bring the entry along. */
export function refuseIfUsed(
  entities: WholeState,
  results: ReadonlyMap<string, unknown>,
  unseen: readonly Unseen[],
): void {
  for (const { list, id } of unseen) {
    for (const [key, result] of results) {
      const isNew = isOfKind(key, 'character') && usesEntry(result, list, id) && !usesEntry(entities.get(key), list, id)
      if (isNew) refuse('unknownEntry', { id })
    }
  }
}
