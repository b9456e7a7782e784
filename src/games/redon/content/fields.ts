import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { among, entriesOf, int, labelled } from '../../../engine/rules/schemas.ts'

/** Fields of the same name share their wording, whatever their list. */
export function fields<T extends Record<string, z.ZodType>>(shape: T): z.ZodObject<T, z.core.$strict> {
  return z.strictObject(labelled('entry', shape))
}

export const shift = int(-30, 30)

/** The first value is the default. Each is worded by `<words>.<value>`. */
export function choice<const V extends readonly [string, ...string[]]>(words: string, values: V): z.ZodType<V[number]> {
  return (z.enum(values) as z.ZodType<string>).default(values[0]).meta({ words })
}

export function listOf(kind: string): z.ZodType<string[]> {
  return z.array(among(kind)).max(100).default([])
}

/** `dice` dice of `sides` sides, plus `bonus`. */
export const formula = { dice: int(0, 20, 1), sides: int(2, 100, 6), bonus: int(-50, 200) }
export type Formula = Record<keyof typeof formula, number>

export function formulaText({ dice, sides, bonus }: Formula): string {
  if (dice === 0) return String(bonus)
  return `${dice}D${sides}${bonus > 0 ? `+${bonus}` : bonus < 0 ? `−${-bonus}` : ''}`
}

/** The game's own entries, written with only the fields that differ from the defaults. */
export function filled<T>(
  schema: z.ZodType<T>,
  rows: Record<string, Partial<NoInfer<T>>>,
): { schema: z.ZodType<T>; entries: Record<string, T> } {
  return { schema, entries: entriesOf(schema, rows) }
}

/** One field for each key, worded by `<words>.<key>`. */
export function fieldsFor<K extends string, T extends z.ZodType>(
  keys: readonly K[],
  words: string,
  schema: T,
): Record<K, T> {
  return recordOf(keys, (key) => schema.meta({ label: `${words}.${key}` }))
}
