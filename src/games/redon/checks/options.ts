import type { Option } from '../../../engine/play.ts'
import { word } from '../../../engine/words/label.ts'

export function options<const T extends readonly string[]>(...ids: T): { [K in keyof T]: Option & { id: T[K] } } {
  return ids.map((id) => ({ id, label: word(`option.${id}`) })) as { [K in keyof T]: Option & { id: T[K] } }
}
