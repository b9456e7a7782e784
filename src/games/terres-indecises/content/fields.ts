import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { maxCoins, nameSchema } from '../../../engine/state.ts'
import { type Label, word } from '../../../engine/words/label.ts'

export const name = nameSchema.optional().meta({ label: 'field.name' })
/** Whatever the rules do not run. */
export const text = z.string().max(1000).default('').meta({ label: 'field.text' })
/** The sources give none. */
export const price = z.int().min(0).max(maxCoins).optional().meta({ label: 'field.price' })

/** Made once, for the words that every blow uses. */
export function wordsFor<K extends string>(prefix: string, values: readonly K[]): Record<K, Label> {
  return recordOf(values, (value) => word(`${prefix}.${value}`))
}
