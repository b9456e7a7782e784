import * as z from 'zod'
import type { FieldHints } from './content.ts'

/** The part of JSON Schema that zod gives for plain data. Forms and spreadsheets' columns are made from it. */
export interface Outline extends FieldHints {
  type?: string
  default?: unknown
  const?: string | number
  enum?: (string | number)[]
  anyOf?: Outline[]
  minimum?: number
  maximum?: number
  maxLength?: number
  properties?: Record<string, Outline>
  required?: string[]
  propertyNames?: Outline
  additionalProperties?: Outline | boolean
  items?: Outline
  prefixItems?: Outline[]
}

/** What a schema takes, not what it gives. */
export function outlineOf(schema: z.ZodType): Outline {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
  // Zod writes a choice between bare types as a list of them, and any other with `anyOf`.
  return JSON.parse(json, (_key, node) => {
    if (!Array.isArray(node?.type)) return node
    const { type: types, ...others } = node
    return { ...others, anyOf: types.map((type: string) => ({ type })) }
  })
}

/** Takes the `null` out of a value that may be one. */
export function withoutNull(given: Outline): { outline: Outline; isNullable: boolean } {
  const { anyOf, ...outer } = given
  const isNullable = anyOf?.some(({ type }) => type === 'null') ?? false
  return { outline: isNullable ? { ...anyOf?.[0], ...outer } : given, isNullable }
}
