export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A deep copy of plain data. Unlike `structuredClone`, and like storage, it makes two of an object that is held twice. */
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
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string | null | undefined): T | undefined {
  return record && key != null && Object.hasOwn(record, key) ? record[key] : undefined
}

/** `Object.keys`, keeping the type of the keys. */
export function keysOf<K extends string>(record: Readonly<Partial<Record<K, unknown>>>): K[] {
  return Object.keys(record) as K[]
}

/** A record with a value for each of these keys. */
export function recordOf<K extends string, T>(
  keys: readonly K[],
  valueFor: (key: K, index: number) => T,
): Record<K, T> {
  return Object.fromEntries(keys.map((key, index) => [key, valueFor(key, index)])) as Record<K, T>
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value))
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
