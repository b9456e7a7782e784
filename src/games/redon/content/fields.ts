import * as z from 'zod'
import { idSchema, nameSchema } from '../../../engine/state.ts'

/** Fields of the same name share their wording, whatever their list. */
export function fields<T extends Record<string, z.ZodType>>(shape: T): z.ZodObject<T, z.core.$strict> {
  const labelled = Object.entries(shape).map(([key, schema]) => [
    key,
    schema.meta({ label: `entry.${key}`, ...schema.meta() }),
  ])
  return z.strictObject(Object.fromEntries(labelled) as T)
}

export const name = nameSchema.optional()
export const flag = z.boolean().default(false)

export function int(lowest: number, highest: number, usual = Math.max(lowest, 0)): z.ZodDefault<z.ZodInt> {
  return z.int().min(lowest).max(highest).default(usual)
}

export const shift = int(-30, 30)

/** The first value is the default. Each is worded by `<words>.<value>`. */
export function choice<const V extends readonly [string, ...string[]]>(words: string, values: V): z.ZodType<V[number]> {
  return (z.enum(values) as z.ZodType<string>).default(values[0]).meta({ words })
}

export function among(kind: string): z.ZodType<string> {
  return idSchema.meta({ among: kind })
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
  return { schema, entries: Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, schema.parse(row)])) }
}

export function each<K extends string, T>(keys: readonly K[], valueFor: (key: K, index: number) => T): Record<K, T> {
  return Object.fromEntries(keys.map((key, index) => [key, valueFor(key, index)])) as Record<K, T>
}

/** One field for each key, worded by `<words>.<key>`. */
export function fieldsFor<K extends string, T extends z.ZodType>(
  keys: readonly K[],
  words: string,
  schema: T,
): Record<K, T> {
  return each(keys, (key) => schema.meta({ label: `${words}.${key}` }))
}
