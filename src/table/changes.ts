import { clone, isRecord, isSame } from '../engine/data.ts'

/** A patch and its inverse in one. The path starts with the entity's key; a missing side means "absent". */
export interface Change {
  path: string[]
  before?: unknown
  after?: unknown
}

/** Arrays are compared whole: a patch by index would break when an older one is reverted. */
export function diff(before: unknown, after: unknown, path: string[]): Change[] {
  // Most of what a rule reads comes back unchanged.
  if (isSame(before, after)) return []
  if (isRecord(before) && isRecord(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)])
    return [...keys].flatMap((key) => diff(at(before, [key]), at(after, [key]), [...path, key]))
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return []
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }]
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
