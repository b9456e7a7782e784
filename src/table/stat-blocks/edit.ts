import { isRecord, isSame, own } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Character } from '../../engine/state.ts'

/** `kept`, changed wherever `after` differs from `before`. */
function withChanges(kept: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return kept
  if (!isRecord(kept) || !isRecord(before) || !isRecord(after)) return after
  // Another kind of armour has none of the old one's wear.
  if (before.kind !== after.kind) return after
  const keys = new Set([kept, before, after].flatMap(Object.keys))
  const fields = [...keys].map((key) => [key, withChanges(own(kept, key), own(before, key), own(after, key))])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

/**
 * A character whose block was edited. `before` and `after` are what the printed and the edited text read as: only what
 * differs between them changes, so all that a block does not carry is kept.
 */
export function edited(game: GameBasics, character: Character, before: Character, after: Character): Character {
  const [kept, was, now] = [character, before, after] as unknown as Record<string, unknown>[]
  const moved = (game.sheet.transient ?? []).filter((field) => !isSame(was?.[field], now?.[field]))
  // Someone unhurt follows their new maximum. For anyone else, the game puts the sheet in order.
  const isUnhurt = moved.every((field) => isSame(kept?.[field], was?.[field]))
  const state = isUnhurt ? [] : moved.map((field) => [field, was?.[field]])
  const { id, role, hidden, revealed } = character
  // A person who becomes a beast has other fields altogether.
  const sheet = was?.kind === now?.kind ? withChanges(kept, was, { ...now, ...Object.fromEntries(state) }) : now
  return { ...(sheet as Character), id, role, hidden, revealed }
}
