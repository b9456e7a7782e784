import type { Option } from '../../../engine/play.ts'
import { type In, word } from '../words.ts'

export function options<const T extends readonly In<'option'>[]>(...ids: T): { [K in keyof T]: Option & { id: T[K] } } {
  return ids.map((id) => ({ id, label: word(`option.${id}`) })) as { [K in keyof T]: Option & { id: T[K] } }
}
