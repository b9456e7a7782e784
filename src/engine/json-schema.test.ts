import { expect, it } from 'vitest'
import * as z from 'zod'
import { jsonSchemaOf, withoutNull } from './json-schema.ts'

it.each([
  ['a bare text', z.string().nullable(), { type: 'string' }, true],
  ['a bounded number', z.int().min(1).max(3).nullable(), { type: 'integer', minimum: 1, maximum: 3 }, true],
  ['a text that must be given', z.string(), { type: 'string' }, false],
])('tells the type of %s, and whether it may be null', (_name, field, jsonSchema, isNullable) => {
  expect(withoutNull(jsonSchemaOf(z.object({ field })).properties.field)).toEqual({ jsonSchema, isNullable })
})
