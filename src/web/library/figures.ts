// An entry's figures, in the game's words. They are read off its schema, as its form is.
import { isRecord } from '../../engine/data.ts'
import type { GameBasics } from '../../engine/game.ts'
import { type JsonSchema, jsonSchemaOf, withoutNull } from '../../engine/json-schema.ts'
import type { Context } from '../../engine/play.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import { duration } from '../../engine/time/calendar.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import { capitalised } from '../core/text.ts'
import type { Translator } from './words.ts'

export interface Figure {
  label: string
  /** Empty for something that is simply so. */
  text: string
}

interface Reader {
  t: Translator
  table: Context & { game: GameBasics }
  /** A field is worded by `<prefix>.<field>`. */
  prefix: string
}

const schemas = new WeakMap<ContentList, JsonSchema>()

/** An id, or the value of an enum, as its schema says to word it. `name` is the key that words its field. */
function choiceText({ t, table }: Reader, node: JsonSchema, name: string, value: string | number): string {
  const list = node.among && listsOf(table.game).find(({ kind }) => kind === node.among)
  if (list) return t(list.label(table, String(value)))
  const key = `${node.words ?? name}.${value}`
  const isChoice = node.words !== undefined || node.enum !== undefined || node.anyOf !== undefined
  if (isChoice && t.has(key)) return t({ key })
  return typeof value === 'number' ? t('value.number', { value }) : value
}

function valueText(reader: Reader, given: JsonSchema, name: string, value: unknown): string {
  const { t, table } = reader
  const node = withoutNull(given).jsonSchema
  if (typeof value === 'number' && node.duration) return t(duration(table.game.time, value))
  if (typeof value === 'number' || typeof value === 'string') return choiceText(reader, node, name, value)
  if (Array.isArray(value)) {
    const itemAt = (at: number): JsonSchema => ({
      words: node.words,
      among: node.among,
      ...(node.prefixItems?.[at] ?? node.items),
    })
    return value.map((item, at) => valueText(reader, itemAt(at), name, item)).join(isRecord(value[0]) ? '\n' : ', ')
  }
  if (!isRecord(value)) return ''
  if (node.properties) {
    // A part with no name of its own goes by its kind: a creature's « Esquive ».
    const { kind } = node.properties
    const lead =
      value.name ||
      (kind && kind.const === undefined && valueText(reader, kind, kind.label ?? `${reader.prefix}.kind`, value.kind))
    const rest = lead && !value.name ? { ...value, kind: undefined } : value
    return sentence([{ label: String(lead || ''), text: '' }, ...fieldsOf(reader, node, rest)], ', ')
  }
  const keys = { words: node.words, among: node.among, ...node.propertyNames }
  const isNamed = keys.words ?? keys.among ?? keys.enum
  const items = Object.entries(value).map(([key, item]) => ({
    label: isNamed ? capitalised(choiceText(reader, keys, name, key)) : '',
    text: valueText(reader, isRecord(node.additionalProperties) ? node.additionalProperties : {}, name, item),
  }))
  return sentence(items, Object.values(value).some(isRecord) ? '\n' : ', ')
}

/** What is absent, false or a mere default of 0 is left out. */
function fieldsOf(reader: Reader, { properties = {} }: JsonSchema, entry: Record<string, unknown>): Figure[] {
  return Object.entries(properties).flatMap(([key, node]) => {
    const [value, name] = [entry[key], node.label ?? `${reader.prefix}.${key}`]
    if (key === 'name' || node.opaque || node.const !== undefined || (value === 0 && node.default === 0)) return []
    const text = valueText(reader, node, name, value)
    // A label's brackets may say how to fill the field in.
    return text || value === true ? { label: capitalised(reader.t({ key: name }).replace(/ \(.*:.*/, '')), text } : []
  })
}

export function sentence(figures: readonly Figure[], separator: string): string {
  return figures
    .map(({ label, text }) => [label, text].filter(Boolean).join('\u00a0'))
    .filter(Boolean)
    .join(separator)
}

export function figuresOf(t: Translator, table: Reader['table'], list: ContentList, id: string): Figure[] {
  const schema = schemas.get(list) ?? jsonSchemaOf(list.schema)
  schemas.set(list, schema)
  return fieldsOf({ t, table, prefix: `content.${list.kind}` }, schema, { ...list.get(table, id) })
}

/** What the game says of one of its own entries: how a foe plays, or what a spell does. */
export function lineOf(t: Translator, { kind }: ContentList, id: string): string | undefined {
  const key = [`${kind}.${id}.text`, `${kind}.${id}.effect`].find((each) => t.has(each))
  return key && t({ key })
}
