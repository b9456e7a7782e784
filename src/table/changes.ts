import { clone, isRecord, isSame, own } from '../engine/data.ts'

/** A patch and its inverse in one. The path starts with the entity's key; a missing side means "absent". */
export interface Change {
  path: string[]
  before?: unknown
  after?: unknown
}

/**
 * The value of `after`, made of `before`'s own objects wherever the two are the same, and of new ones elsewhere.
 * Since the state is built this way, comparing two of its versions costs only what differs.
 */
export function sharing(before: unknown, after: unknown): unknown {
  if (!isRecord(before) || !isRecord(after)) return isSame(before, after) ? before : clone(after)
  // Read in order: looking each field up by name is several times slower.
  const [keys, values] = [Object.keys(before), Object.values(before)]
  let index = 0
  let isAlike = true
  let isChanged = false
  const swaps: [key: string, value: unknown][] = []
  for (const key in after) {
    if (key !== keys[index]) isAlike = false
    const old = isAlike ? values[index] : own(before, key)
    const given = after[key]
    index++
    const value = given === old ? old : sharing(old, given)
    if (value !== old) isChanged = true
    if (value !== given) swaps.push([key, value])
  }
  if (isAlike && !isChanged && index === keys.length) return before
  const copy = { ...after }
  for (const [key, value] of swaps) copy[key] = value
  return copy
}

/** Arrays are compared whole: a patch by index would break when an older one is reverted. */
export function diff(before: unknown, after: unknown, path: string[]): Change[] {
  if (before === after) return []
  if (!isRecord(before) || !isRecord(after)) {
    if (isSame(before, after)) return []
    return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }]
  }
  const changes: Change[] = []
  const [keys, values] = [Object.keys(after), Object.values(after)]
  let alike = 0
  for (const key in before) {
    const value = key === keys[alike] ? values[alike++] : own(after, key)
    if (before[key] !== value) changes.push(...diff(before[key], value, [...path, key]))
  }
  for (const key of keys.slice(alike))
    if (!Object.hasOwn(before, key)) changes.push(...diff(undefined, after[key], [...path, key]))
  return changes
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
