import { expect, it } from 'vitest'
import * as z from 'zod'
import { refusalOf } from '../table/testing.ts'
import { parse } from './parse.ts'
import { settingsSchema } from './rules/settings.ts'
import { idSchema } from './state.ts'

it.each([
  [z.int().max(5), 6, 'a: the maximum is 5.'],
  [z.int().min(-2), -3, 'a: the minimum is −2.'],
  [z.int(), 1.5, 'a: must be a whole number.'],
  [z.int(), undefined, 'a: a value is needed.'],
  [z.coerce.number(), undefined, 'a: a value is needed.'],
  [z.string().max(2), 'abc', 'a: 2 characters at most.'],
  [z.string().min(1), '', 'a: must not be empty.'],
  [z.enum(['x', 'y']), 'z', 'a: the possible values are x, y.'],
  [z.strictObject({}), { b: 1 }, 'a: unknown field (b).'],
  [z.int().refine(() => false), 1, 'a: this value is not valid.'],
  [z.record(idSchema, z.int()), { 'é é': 1 }, 'a.é é: an id is made of 1 to 40 unaccented letters, digits, - or _.'],
  [idSchema, 'constructor', 'a: this word is reserved.'],
])('names the place and the cause (%#)', (schema, a, message) => {
  expect(refusalOf(() => parse(z.object({ a: schema }), { a }))).toBe(message)
})

it('fills in settings, and refuses unknown ones', () => {
  const schema = settingsSchema({
    on: { rule: 'r', default: true },
    way: { rule: 'r', default: 'a', choices: ['a', 'b'] },
    size: { rule: 'r', default: 2, min: 1, max: 3 },
  })
  expect(parse(schema, { way: 'b' })).toEqual({ on: true, way: 'b', size: 2 })
  expect(refusalOf(() => parse(schema, { size: 4 }))).toBe('size: the maximum is 3.')
  expect(refusalOf(() => parse(schema, { of: 1 }))).toContain('unknown field (of)')
})
