import { isRecord, isSame, own } from '../../engine/data.ts'
import { mergeTexts } from '../campaign/notebook/merge.ts'
import type { Fate } from './bundle.ts'

/** Takes what the source has changed since `base`, value by value, except where the GM has changed it too. */
export function mergeValues<T>(base: T | undefined, current: T, incoming: T): T {
  if (isSame(base, current)) return incoming
  if (!isRecord(base) || !isRecord(current) || !isRecord(incoming)) return current
  const fields = Object.keys({ ...current, ...incoming }).map((field) => [
    field,
    mergeValues(own(base, field), own(current, field), own(incoming, field)),
  ])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

/** The same for a text, passage by passage. */
export function mergeProse(limit: number, base: string, current: string, incoming: string): string {
  const merged = mergeTexts(base, current, incoming)
  return merged.length > limit ? current : merged
}

export function fateOf(current: unknown, incoming: unknown, merged: unknown): Fate {
  if (current === undefined) return 'added'
  if (!isSame(current, merged)) return 'updated'
  return isSame(current, incoming) ? 'same' : 'kept'
}
