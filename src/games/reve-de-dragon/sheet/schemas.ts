import * as z from 'zod'
import { labelled, name } from '../../../engine/rules/schemas.ts'

export const level = z.int().min(-50).max(50)
export const time = z.int()
/** As much as the description of an entry. */
export const maxProseLength = 20_000
export const prose = z.string().max(maxProseLength).default('')

/** Has a generated form word these fields as the sheet does, unless they say otherwise. */
export function worded<T extends Record<string, z.ZodType>>(shape: T): T {
  return labelled('field', shape)
}

/** One entry of a content list. */
export function entrySchema<T extends Record<string, z.ZodType>>(shape: T) {
  return z.strictObject({ name, ...worded(shape) })
}
