// Pages and notes are typed outside undo, but an import writes them inside it. What was typed since always stays.
import { isRecord, isSame } from '../../engine/data.ts'
import { isOfKind } from '../entities.ts'
import { at, type Change, withValue } from './changes.ts'

export function isTyped(key: string): boolean {
  return isOfKind(key, 'page') || isOfKind(key, 'notes')
}

/** A page that has only been moved holds no writing of its own. */
function writingOf(value: unknown): unknown {
  return isRecord(value) ? [value.title, value.text] : value
}

/** As `withChanges`, but a value that is no longer as the change left it is not touched. */
export function withChangesIfUntouched(
  key: string,
  entity: unknown,
  changes: readonly Change[],
  side: 'before' | 'after',
): unknown {
  let value = entity
  for (const change of changes.filter(({ path }) => path[0] === key)) {
    const path = change.path.slice(1)
    const left = change[side === 'before' ? 'after' : 'before']
    const isDeleted = value === undefined && path.length > 0
    if (!isDeleted && isSame(writingOf(at(value, path)), writingOf(left))) value = withValue(value, path, change[side])
  }
  return value
}
