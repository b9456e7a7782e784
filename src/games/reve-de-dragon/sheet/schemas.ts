import * as z from 'zod'
import { nameSchema } from '../../../engine/state.ts'

export const flag = z.boolean().default(false)
export const count = z.int().min(0).max(1_000_000).default(0)
export const level = z.int().min(-50).max(50)
export const time = z.int()
export const text = z.string().max(200).default('')
export const prose = z.string().max(2000).default('')

export function fields<K extends string, T>(keys: readonly K[], valueFor: (key: K) => T): Record<K, T> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<K, T>
}

/** Has a generated form word these fields as the sheet does, unless they say otherwise. */
export function worded<T extends Record<string, z.ZodType>>(shape: T): T {
  return Object.fromEntries(
    Object.entries(shape).map(([key, schema]) => [key, schema.meta({ label: `field.${key}`, ...schema.meta() })]),
  ) as T
}

/** One entry of a content list. */
export function entrySchema<T extends Record<string, z.ZodType>>(shape: T) {
  return z.strictObject({ name: nameSchema.optional(), ...worded(shape) })
}
