import * as z from 'zod'
import { maxCoins, nameSchema } from '../../../engine/state.ts'

export const name = nameSchema.optional().meta({ label: 'field.name' })
/** Whatever the rules do not run. */
export const text = z.string().max(1000).default('').meta({ label: 'field.text' })
/** The sources give none. */
export const price = z.int().min(0).max(maxCoins).optional().meta({ label: 'field.price' })
