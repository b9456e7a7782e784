// Makes up arguments from a command's own schema, so that no test keeps a list of commands.
import * as z from 'zod'
import { commandsFor } from '../../src/table/commands/index.ts'
import { controls } from '../../src/table/controls/index.ts'

export function allCommands(game) {
  return Object.entries({ ...commandsFor(game), ...controls })
}

/** The keys and the short texts found in a value: ids of characters, skills, weapons and lists among them. */
export function wordsIn(value, found = new Set()) {
  if (typeof value === 'string' && value.length <= 40) found.add(value)
  if (typeof value !== 'object' || value === null) return found
  for (const [key, inner] of Object.entries(value)) wordsIn(inner, Array.isArray(value) ? found : found.add(key))
  return found
}

/** `text(field)` gives a string for a field of that name. The result often fits the schema, but not always. */
export function sampler(schema, die, text) {
  const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  const pick = (items) => items[die(items.length) - 1]

  function numberOf({ minimum = -1e9, maximum = 1e9 }) {
    return die(8) === 1 ? pick([minimum, maximum]) : Math.min(maximum, Math.max(minimum, die(12) - 2))
  }

  function objectOf({ properties, required = [], propertyNames, additionalProperties }, field, depth) {
    if (!properties) {
      const keys =
        required.length > 0
          ? required
          : Array.from({ length: die(3) - 1 }, () => sample(propertyNames ?? { type: 'string' }, field, depth))
      return Object.fromEntries(keys.map((key) => [key, sample(additionalProperties ?? {}, field, depth)]))
    }
    const given = Object.keys(properties).filter((key) => key === 'who' || required.includes(key) || die(3) === 1)
    return Object.fromEntries(given.map((key) => [key, sample(properties[key], key, depth)]))
  }

  function sample(node, field, depth) {
    if (depth > 8) return null
    if (node.$ref) return sample(root.$defs?.[node.$ref.split('/').at(-1)] ?? root, field, depth + 1)
    if ('const' in node) return node.const
    if (node.enum) return pick(node.enum)
    if (node.anyOf ?? node.oneOf) return sample(pick(node.anyOf ?? node.oneOf), field, depth + 1)
    if (node.allOf && !node.type) return Object.assign({}, ...node.allOf.map((part) => sample(part, field, depth + 1)))
    const type = pick([node.type ?? ['string', 'integer', 'boolean']].flat())
    if (type === 'object') return objectOf(node, field, depth + 1)
    if (type === 'array') {
      const items =
        node.prefixItems ??
        Array(Math.min(node.maxItems ?? 99, (node.minItems ?? 0) + die(2) - 1)).fill(node.items ?? {})
      return items.map((item) => sample(item, field, depth + 1))
    }
    if (type === 'string') return text(field)
    if (type === 'boolean') return die(2) === 1
    return type === 'null' ? null : numberOf(node)
  }

  return () => sample(root, '', 0)
}
