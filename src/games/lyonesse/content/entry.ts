import * as z from 'zod'
import { idSchema, nameSchema } from '../../../engine/state.ts'

export const name = nameSchema.optional()
export const flag = z.boolean().default(false)
export const prose = z.string().trim().max(1000).default('')

/** The id of an entry in another list. */
export function among(kind: string): typeof idSchema {
  return idSchema.meta({ among: kind })
}
