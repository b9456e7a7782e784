export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A deep copy of plain data, several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(clone) as T
  const copy = { ...value } as Record<string, unknown>
  for (const key in copy) {
    const field = copy[key]
    if (typeof field === 'object' && field !== null) copy[key] = clone(field)
  }
  return copy as T
}

/** Whether two values would be the same as JSON, whatever the order of their fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]))
  if (!isRecord(a) || !isRecord(b)) return false
  for (const key in a) if (!isSame(a[key], b[key])) return false
  for (const key in b) if (!Object.hasOwn(a, key) && b[key] !== undefined) return false
  return true
}

/** `base` with the values of `changes` laid over it, at any depth. Lists are replaced whole. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(own(base, key), value)])
  return { ...base, ...Object.fromEntries(changed) }
}

/** Looks up a key that a user chose, which may well be `constructor`. */
export function own<T>(record: Readonly<Record<string, T>>, key: string | null | undefined): T | undefined {
  if (key == null) return undefined
  const value = record[key]
  // All that a record inherits is its prototype and functions, so other values need no second look.
  const mayBeInherited = typeof value === 'function' || key === '__proto__'
  return mayBeInherited && !Object.hasOwn(record, key) ? undefined : value
}

/** An empty record for keys that are ids. `{}` would be given a layout of its own for each new set of them. */
export function dictionary<T>(): Record<string, T> {
  return Object.create(null)
}

export function keysOf<K extends string>(record: Readonly<Partial<Record<K, unknown>>>): K[] {
  return Object.keys(record) as K[]
}

/** `Object.values`, five times faster on small records. It is for what a fight runs at every blow. */
export function valuesOf<T>(record: Readonly<Record<string, T>>): T[] {
  const values: T[] = []
  for (const key in record) values.push(record[key] as T)
  return values
}

/** How many keys a record has, with no list made. */
export function sizeOf(record: object): number {
  let size = 0
  for (const _ in record) size++
  return size
}

/** The one copy of a text that property names use, which is compared by address instead of letter by letter. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0] as string
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value))
}

/** A stable sort in place, like `sort`, and several times faster on a handful of items or a list nearly in order. */
export function sortBy<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  if (items.length > 24) return items.sort(compare)
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as T
    let place = next
    for (; place > 0 && compare(items[place - 1] as T, item) > 0; place--) items[place] = items[place - 1] as T
    items[place] = item
  }
  return items
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let winner: T | undefined
  let highest = Number.NEGATIVE_INFINITY
  for (const item of items) {
    const value = score(item)
    if (value > highest) {
      winner = item
      highest = value
    }
  }
  return winner
}
