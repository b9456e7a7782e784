// How a view travels once a seat has it: only what differs is sent.
import { dictionary, isRecord, isSame, own } from '../engine/data.ts'

/** `[value]` replaces a value, `[]` removes it, and a record patches some of its fields. */
export type Patch = [] | [value: unknown] | Patches
export type Patches = { [field: string]: Patch }

/** Nothing, if the two are the same. It depends on their values alone, so it tells no more than they do. */
export function patchOf(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined
  if (after === undefined) return []
  if (!isRecord(before) || !isRecord(after)) return isSame(before, after) ? undefined : [after]
  const [keys, values] = [Object.keys(before), Object.values(before)]
  let index = 0
  let patches: Patches | undefined
  const add = (key: string, patch: Patch | undefined): void => {
    if (!patch) return
    patches ??= dictionary()
    patches[key] = patch
  }
  for (const key in after) {
    for (; index < keys.length && keys[index] !== key; index++) {
      // A patch can add fields only at the end, and a screen may list them in their order.
      if (Object.hasOwn(after, keys[index] as string)) return [after]
      add(keys[index] as string, [])
    }
    const old = index < keys.length ? values[index++] : undefined
    if (old !== after[key]) add(key, patchOf(old, after[key]))
  }
  for (; index < keys.length; index++) add(keys[index] as string, [])
  return patches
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
