import * as z from 'zod'
import type { FieldHints } from './rules/content.ts'

/** The part of JSON Schema that zod gives for plain data. Forms and spreadsheets' columns are made from it. */
export interface JsonSchema extends FieldHints {
  type?: string
  default?: unknown
  const?: string | number
  enum?: (string | number)[]
  anyOf?: JsonSchema[]
  oneOf?: JsonSchema[]
  minimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
  properties?: Record<string, JsonSchema>
  required?: string[]
  propertyNames?: JsonSchema
  additionalProperties?: JsonSchema | boolean
  items?: JsonSchema
  prefixItems?: JsonSchema[]
}

/** What a schema takes, not what it gives. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
  // Zod writes a choice between bare types as a list of them, and any other with `anyOf`.
  return JSON.parse(json, (_key, node) => {
    if (!Array.isArray(node?.type)) return node
    const { type: types, ...others } = node
    return { ...others, anyOf: types.map((type: string) => ({ type })) }
  })
}

/** Takes the `null` out of a value that may be one. */
export function withoutNull(given: JsonSchema): { jsonSchema: JsonSchema; isNullable: boolean } {
  const { anyOf, ...outer } = given
  const isNullable = anyOf?.some(({ type }) => type === 'null') ?? false
  return { jsonSchema: isNullable ? { ...anyOf?.[0], ...outer } : given, isNullable }
}
