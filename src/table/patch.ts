// What differs between two values. Views travel this way, the store amends its rows with it, and the journal's
// changes are read off it.
import { clone, isRecord, isSame, own } from '../engine/data.ts'

/** `[value]` replaces a value, `[]` removes it, and a record patches some of its fields. */
export type Patch = [] | [value: unknown] | Patches
export type Patches = { [field: string]: Patch }

/** Whether patching fields one by one would leave them in `after`'s order: a patch adds new ones at the end. */
function isInOrder(before: object, after: object): boolean {
  const keys = Object.keys(after)
  let index = 0
  for (const key in before) {
    if (key === keys[index]) index++
    else if (Object.hasOwn(after, key)) return false
  }
  return true
}

/**
 * Nothing, if the two are the same. It depends on their values alone, so it tells no more than they do.
 * Lists are replaced whole: a patch by index would break when an older one is reverted. So is a record whose fields
 * have moved, since screens and rules go through them in order, unless `order` is `ignored`.
 */
export function patchOf(before: unknown, after: unknown, order: 'kept' | 'ignored' = 'kept'): Patch | undefined {
  if (before === after) return undefined
  if (after === undefined) return []
  if (!isRecord(before) || !isRecord(after)) return isSame(before, after) ? undefined : [after]
  if (order === 'kept' && !isInOrder(before, after)) return [after]
  const fields: [string, Patch][] = []
  for (const key in before) {
    const patch = patchOf(before[key], own(after, key), order)
    if (patch) fields.push([key, patch])
  }
  for (const key in after) if (!Object.hasOwn(before, key) && after[key] !== undefined) fields.push([key, [after[key]]])
  return fields.length > 0 ? Object.fromEntries(fields) : undefined
}

/** A new record, which shares with the old one all that the patches leave alone. */
export function patched(record: Record<string, unknown>, patches: Patches): Record<string, unknown> {
  const copy = { ...record }
  for (const [key, patch] of Object.entries(patches)) {
    if (!Array.isArray(patch)) copy[key] = patched(own(record, key) as Record<string, unknown>, patch)
    else if (patch.length > 0) copy[key] = patch[0]
    else delete copy[key]
  }
  return copy
}

/**
 * The value of `after`, made of `before`'s own objects wherever the two are the same, and of new ones elsewhere.
 * Since the state is built this way, comparing two of its versions costs only what differs.
 */
export function sharing(before: unknown, after: unknown): unknown {
  const patch = patchOf(before, after)
  return patch ? patched({ value: before }, { value: clone(patch) }).value : before
}
