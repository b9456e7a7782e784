import type { Id } from '../../../engine/state.ts'
import type { TableClient } from '../../core/table.ts'

/** The best fighter first, so that a game which pairs them off in order does not go by their names. */
export function lineUp(table: TableClient, side: readonly Id[]): Id[] {
  function prowess(who: Id): number {
    const character = table.character(who)
    return (character && table.screens.prowess?.(table, character)) ?? 0
  }
  return side.toSorted((a, b) => prowess(b) - prowess(a))
}
