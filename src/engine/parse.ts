import type * as z from 'zod'
import { type Label, Refusal } from './words/label.ts'
import { type Key, word, wordFor } from './words/shared.ts'

function causeOf(issue: z.core.$ZodIssue): Label {
  switch (issue.code) {
    case 'too_big':
      return word(issue.origin === 'string' ? 'invalid.tooLong' : 'invalid.tooBig', { limit: Number(issue.maximum) })
    case 'too_small':
      return issue.origin === 'string' || issue.origin === 'array'
        ? word('invalid.empty')
        : word('invalid.tooSmall', { limit: Number(issue.minimum) })
    case 'invalid_value':
      return word('invalid.notAmong', { values: issue.values.map(String).join(', ') })
    case 'invalid_type':
      return word('invalid.type', { expected: issue.expected })
    case 'invalid_key':
      return causeOf(issue.issues[0] as z.core.$ZodIssue)
    case 'unrecognized_keys':
      return word('invalid.unknownField', { fields: issue.keys.join(', ') })
    case 'custom':
      return /^[\w.]+$/.test(issue.message) ? wordFor('invalid', issue.message) : word('invalid.other')
    default:
      return word('invalid.other')
  }
}

function child(parent: unknown, key: PropertyKey): unknown {
  return (parent as Record<PropertyKey, unknown> | null | undefined)?.[key]
}

export type Path = readonly string[]

/**
 * Checks a value against a schema, or refuses it with the place and the cause.
 * A schema's own checks give, as their message, the end of an `invalid.` key.
 */
export function parse<T>(
  schema: z.ZodType<T>,
  value: unknown,
  placeOf: (path: Path) => Label = (path) => ({ text: path.join('.') }),
): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const issue = result.error.issues[0] as z.core.$ZodIssue
  const isMissing = issue.code === 'invalid_type' && issue.path.reduce(child, value) === undefined
  const cause = isMissing ? word('invalid.missing') : causeOf(issue)
  const path = issue.path.map(String)
  const place = issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path
  if (path.length === 0) throw new Refusal('refusal.invalidWhole' satisfies Key, { cause }, place)
  throw new Refusal('refusal.invalid' satisfies Key, { place: placeOf(path), cause }, place)
}
