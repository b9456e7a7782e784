import * as z from 'zod'
import { lineOf } from './lines.js'

function linesAt(name, path, node) {
  const branches = node.anyOf ?? node.oneOf ?? node.allOf
  if (branches) return branches.flatMap((branch) => linesAt(name, path, branch))
  const place = path.length > 0 ? `${name} at ${path.join('.')}` : name
  const values = node.enum ?? (node.const === undefined ? [] : [node.const])
  const { properties, required = [], propertyNames, additionalProperties, items } = node
  const each = [additionalProperties, items].find((inner) => typeof inner === 'object')
  return [
    ...(values.length > 0 ? [lineOf(`${place} is among`, values)] : []),
    ...(propertyNames?.enum ? [lineOf(`${place} knows`, propertyNames.enum)] : []),
    ...(properties ? [lineOf(`${place} knows`, Object.keys(properties)), lineOf(`${place} needs`, required)] : []),
    ...Object.entries(properties ?? {}).flatMap(([field, inner]) => linesAt(name, [...path, field], inner)),
    ...(each ? linesAt(name, [...path, '*'], each) : []),
  ]
}

/** What a schema takes, at any depth: its fields, those that must be given, and the values of its enums. */
export function schemaLines(name, schema) {
  return linesAt(name, [], z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
}

export function argumentLines(name, schema) {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`))
  return [name, ...fields.map((field) => `${name} takes ${field}`), ...schemaLines(name, schema)]
}
