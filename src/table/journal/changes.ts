import { clone, isRecord } from '../../engine/data.ts'
import { type Patch, patchOf } from '../patch.ts'

/** A patch and its inverse in one. The path starts with the entity's key; a missing side means "absent". */
export interface Change {
  path: string[]
  before?: unknown
  after?: unknown
}

function changesIn(patch: Patch, before: unknown, path: string[]): Change[] {
  if (!Array.isArray(patch))
    return Object.entries(patch).flatMap(([key, inner]) => changesIn(inner, at(before, [key]), [...path, key]))
  return [{ path, ...(before !== undefined && { before }), ...(patch.length > 0 && { after: patch[0] }) }]
}

/** Each value that differs, at its path under `path`. */
export function diff(before: unknown, after: unknown, path: string[]): Change[] {
  const patch = patchOf(before, after, 'ignored')
  return patch ? changesIn(patch, before, path) : []
}

export function at(value: unknown, path: readonly string[]): unknown {
  let found = value
  for (const key of path) found = isRecord(found) && Object.hasOwn(found, key) ? found[key] : undefined
  return found
}

/** A copy of `root` with one value replaced, or removed if `value` is undefined. */
export function withValue(root: unknown, path: readonly string[], value: unknown): unknown {
  const [key, ...rest] = path
  if (key === undefined) return clone(value)
  if (value === undefined && at(root, path) === undefined) return root
  const replaced = withValue(at(root, [key]), rest, value)
  const copy = { ...(isRecord(root) ? root : {}), [key]: replaced }
  if (replaced === undefined) delete copy[key]
  return copy
}

/** The entity under `key`, once those of the changes that concern it have been made, or unmade. */
export function withChanges(
  key: string,
  entity: unknown,
  changes: readonly Change[],
  side: 'before' | 'after',
): unknown {
  const own = changes.filter(({ path }) => path[0] === key)
  return own.reduce((value, change) => withValue(value, change.path.slice(1), change[side]), entity)
}
