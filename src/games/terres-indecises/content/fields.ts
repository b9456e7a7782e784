import * as z from 'zod'
import { idSchema, maxCoins, nameSchema } from '../../../engine/state.ts'
import { type Label, word } from '../../../engine/words/label.ts'

export const name = nameSchema.optional().meta({ label: 'field.name' })
/** Whatever the rules do not run. */
export const text = z.string().max(1000).default('').meta({ label: 'field.text' })
/** The sources give none. */
export const price = z.int().min(0).max(maxCoins).optional().meta({ label: 'field.price' })
export const flag = z.boolean().default(false)

export function whole(lowest: number, highest: number, usual = 0): z.ZodDefault<z.ZodInt> {
  return z.int().min(lowest).max(highest).default(usual)
}

export function among(kind: string): typeof idSchema {
  return idSchema.meta({ among: kind })
}

/** Made once, for the words that every blow uses. */
export function wordsFor<K extends string>(prefix: string, values: readonly K[]): Record<K, Label> {
  return Object.fromEntries(values.map((value) => [value, word(`${prefix}.${value}`)])) as Record<K, Label>
}

/** A list's own entries, with the schema's defaults filled in. */
export function entriesOf<T, I>(schema: z.ZodType<T, I>, given: Record<string, NoInfer<I>>): Record<string, T> {
  return Object.fromEntries(Object.entries(given).map(([id, entry]) => [id, schema.parse(entry)]))
}
