import { clone } from './data.ts'

type Fields = Record<string | symbol, unknown>

export interface LazyCopy {
  /** Plain data, which shares with the original all that was never read. */
  copy: object
  /** What a rule is handed. */
  handle: object
}

/**
 * A copy of which each field is copied when it is first read. A rule that glances at every sheet then pays for the
 * fields that it looks at, and the others compare at no cost. The record in the field `wide` is copied likewise.
 */
export function lazyCopy(original: object, wide?: string): LazyCopy {
  const shared = original as Fields
  const copy = { ...shared }
  const inner = wide === undefined ? undefined : lazyCopy(shared[wide] as object)
  if (wide !== undefined) copy[wide] = inner?.copy
  const handle = new Proxy(copy, {
    get(_, field) {
      const value = copy[field]
      if (typeof value !== 'object') return value
      if (value === inner?.copy) return inner.handle
      if (value === shared[field] && Object.hasOwn(copy, field)) copy[field] = clone(value)
      return copy[field]
    },
  })
  return { copy, handle }
}
