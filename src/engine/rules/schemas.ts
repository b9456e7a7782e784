import * as z from 'zod'
import { idSchema, maxCoins, nameSchema, partySchema } from '../state.ts'

// The small pieces that a game's commands, sheets and lists are made of.
export const who = idSchema
export const party = partySchema
export const flag = z.boolean().default(false)
/** Of a group's check: the table rolls for everyone, and nobody is asked anything. */
export const atOnce = z.boolean().default(false)
export const count = int(0, 1_000_000)
export const text = z.string().max(200).default('')
/** Of an entry in a list, which the game's own entries do without. */
export const name = nameSchema.optional()
/** In the smallest coin. */
export const price = z.int().min(0).max(maxCoins).optional()

/** The time that someone's work last took, which the others may use for their own. See `shareStretch`. */
export const stretch = z
  .strictObject({ from: z.int(), to: z.int(), by: z.array(idSchema) })
  .nullable()
  .default(null)

export function int(lowest: number, highest: number, usual = Math.max(lowest, 0)): z.ZodDefault<z.ZodInt> {
  return z.int().min(lowest).max(highest).default(usual)
}

/** On a thing that was copied from one of the GM's entries, as `linkTo` writes it. It leads to its description. */
export const entryLink = z.string().max(81).optional().meta({ opaque: true })

/** The id of an entry in the list of this kind. */
export function among(kind: string): typeof idSchema {
  return idSchema.meta({ among: kind })
}

/** Has a generated form word each of these fields by `<prefix>.<field>`, unless it has a label already. */
export function labelled<T extends Record<string, z.ZodType>>(prefix: string, shape: T): T {
  return Object.fromEntries(
    Object.entries(shape).map(([key, schema]) => [key, schema.meta({ label: `${prefix}.${key}`, ...schema.meta() })]),
  ) as T
}

/** A list's own entries, written with only the fields that differ from the schema's defaults. */
export function entriesOf<T, Given>(
  schema: z.ZodType<T, Given>,
  rows: Record<string, NoInfer<Given>>,
): Record<string, T> {
  return Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, schema.parse(row)]))
}
