// An entry's JSON Schema, as columns see it: a tree whose numbered groups are objects keyed 0, 1, 2…
import { isRecord, own } from '../../../engine/data.ts'
import type { JsonSchema } from '../../../engine/json-schema.ts'

/** In a numbered group that stands for a record, holds each item's key. */
export const keyField = '#'

/** Each form that a value may take, with the hints of the whole. */
export function formsOf({ anyOf, oneOf, ...outer }: JsonSchema): JsonSchema[] {
  return (anyOf ?? oneOf)?.flatMap((form) => formsOf({ ...form, ...outer })) ?? [outer]
}

export function recordValues({ additionalProperties }: JsonSchema): JsonSchema | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined
}

/** What repeats in a list or a record of objects, such as a weapon's uses or a creature's skills. */
export function groupItem(schema: JsonSchema): JsonSchema | undefined {
  const { properties } = schema.items ?? recordValues(schema) ?? {}
  if (!properties || schema.opaque) return undefined
  return { type: 'object', properties: schema.items ? properties : { ...properties, [keyField]: { type: 'string' } } }
}

/** The forms of what lies under a key. */
export function formsUnder(forms: readonly JsonSchema[], key: string): JsonSchema[] {
  return forms.flatMap((form) => {
    const item = /^\d+$/.test(key) ? (form.prefixItems?.[Number(key)] ?? form.items) : undefined
    const child = own(form.properties, key) ?? item ?? recordValues(form)
    return child ? formsOf(child) : []
  })
}

function mapValues(value: object, change: (value: unknown, key: string) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, change(each, key)]))
}

export function hasParts(value: unknown): value is object {
  return Array.isArray(value) ? value.some(isRecord) : isRecord(value) && Object.keys(value).length > 0
}

/** Numbers the items of each group, so that a path leads to every cell. */
export function numbered(value: unknown, forms: readonly JsonSchema[]): unknown {
  if (!hasParts(value)) return value
  const parts = mapValues(value, (each, key) => numbered(each, formsUnder(forms, key)))
  if (Array.isArray(value) || !forms.some(groupItem)) return parts
  return { ...Object.entries(parts).map(([key, item]) => ({ ...(item as object), [keyField]: key })) }
}

/** The reverse of `numbered`. An item with no key is given its first choice, such as `bite`, or else a number. */
export function unnumbered(value: unknown, forms: readonly JsonSchema[]): unknown {
  if (!isRecord(value) || Array.isArray(value)) return value
  const parts = mapValues(value, (each, key) => unnumbered(each, formsUnder(forms, key)))
  if (forms.some(({ type }) => type === 'array')) return Object.values(parts)
  const item = forms.map(groupItem).find(Boolean)
  if (!item) return parts
  const [naming = ''] = Object.keys(item.properties ?? {})
  const items = new Map<string, unknown>()
  for (const [index, each] of Object.entries(parts)) {
    const { [keyField]: given, ...fields } = each as Record<string, unknown>
    const key = String(given ?? fields[naming] ?? `item${index}`)
    items.set(items.has(key) ? `${key}-${index}` : key, fields)
  }
  return Object.fromEntries(items)
}

/** A path in a value, as it is once the value is numbered. */
export function numberedPath(
  value: unknown,
  forms: readonly JsonSchema[],
  [key, ...rest]: readonly string[],
): string[] {
  if (key === undefined || !hasParts(value)) return key === undefined ? [] : [key, ...rest]
  const step = forms.some(groupItem) ? String(Object.keys(value).indexOf(key)) : key
  return [step, ...numberedPath((value as Record<string, unknown>)[key], formsUnder(forms, key), rest)]
}

/** Adds the objects that an entry must have, so that their own fields take their defaults or are asked for. */
export function withRequiredParts(entry: unknown, forms: readonly JsonSchema[]): object {
  const parts = (forms[0]?.required ?? []).filter((key) => formsUnder(forms, key)[0]?.type === 'object')
  return { ...Object.fromEntries(parts.map((key) => [key, {}])), ...(entry as object) }
}

/** The path of every cell of a numbered value. */
export function pathsIn(value: unknown): string[][] {
  return hasParts(value)
    ? Object.entries(value).flatMap(([key, each]) => pathsIn(each).map((path) => [key, ...path]))
    : [[]]
}
