import { isRecord } from '../../../engine/data.ts'
import type { GameBasics } from '../../../engine/game.ts'
import { type JsonSchema, jsonSchemaOf } from '../../../engine/json-schema.ts'
import type { Content, ContentList } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'
import { listsOf } from '../../campaign/lists/lists.ts'
import { at } from '../../journal/changes.ts'
import { formsOf, groupItem, keyField, numbered, recordValues } from './schema.ts'

export interface Choice {
  value: string | number | boolean
  label: Label
}

export interface Column {
  path: string[]
  /** What each step of the path is called. `number` counts an item of a group, from 1. */
  steps: { label: Label; number?: number }[]
  /** The forms that its value may take. */
  forms: JsonSchema[]
  /** What a cell may hold, if it is a choice or a list of choices. */
  choices?: Choice[] | undefined
  /** It is a part of a character sheet, where a value that is left out differs from an empty one. */
  inSheet?: true
  /** The part of the sheet that holds it, which tells the skill « Dague » from the weapon. */
  section?: Label
  /** It holds a whole group or record as JSON, as the first release wrote it. It is read, and never written. */
  isJson?: true
}

export interface Source {
  game: GameBasics
  content: Content
}

/** A record with more possible keys than this has columns for those in use only. */
const maxUnusedKeys = 30
/** For a group that sets no limit of its own. */
const maxItems = 100

export function entryChoices(source: Source, kind: string | undefined): Choice[] | undefined {
  const list = listsOf(source.game).find((each) => each.kind === kind)
  if (!list) return undefined
  const ids = Object.keys({ ...list.entries, ...source.content[list.kind] })
  return ids.map((value) => ({ value, label: list.label(source, value) }))
}

/** `family` words the values of an enum that gives no hint. */
export function choicesOf(source: Source, schema: JsonSchema, family: string): Choice[] | undefined {
  const item = schema.type === 'array' ? { ...schema.items } : schema
  const prefix = item.words ?? schema.words
  return (
    entryChoices(source, item.among ?? schema.among) ??
    (item.const === undefined ? item.enum : [item.const])?.map((value) => ({
      value,
      label: typeof value === 'number' && !prefix ? { text: String(value) } : { key: `${prefix ?? family}.${value}` },
    }))
  )
}

/** An entry's schema, in which a template's sheet is the game's. */
export function formsOfEntry({ game }: Source, list: ContentList): JsonSchema[] {
  const schema = jsonSchemaOf(list.schema)
  if (list.kind !== 'template') return [schema]
  // A sheet's records keep their keys, since its other fields refer to them.
  const sheet = JSON.parse(JSON.stringify(jsonSchemaOf(game.sheet.schema)), (_key, node) =>
    isRecord(node) && isRecord(node.additionalProperties) ? { ...node, opaque: true } : node,
  )
  return [{ ...schema, properties: { ...schema.properties, sheet: { ...sheet, opaque: true } } }]
}

/** An entry with all its defaults, and its groups numbered. */
export function cellsOf(list: ContentList, forms: readonly JsonSchema[], entry: unknown): unknown {
  return numbered(list.schema.safeParse(entry).data ?? entry, forms)
}

/**
 * A column for each value of an entry, however deep, the name first; a sheet's are in `sheet-columns.ts`.
 * Given the `rows` to write, only those that they need. Otherwise, all that a file may have.
 */
export function columnsOf(source: Source, list: ContentList, rows?: readonly unknown[]): Column[] {
  const keysAt = (path: string[]): string[] => (rows ?? []).flatMap((row) => Object.keys(at(row, path) ?? {}))

  function fields({ properties = {} }: JsonSchema, { path, steps }: Pick<Column, 'path' | 'steps'>): Column[] {
    return Object.entries(properties).flatMap(([key, schema]) => {
      const given = key === 'name' && path.length === 0 ? 'csv.name' : key === keyField ? 'csv.key' : undefined
      const word = given ?? formsOf(schema)[0]?.label ?? `content.${list.kind}.${key}`
      return walk(schema, word, { path: [...path, key], steps: [...steps, { label: { key: word } }] })
    })
  }

  function walk(given: JsonSchema, word: string, place: Pick<Column, 'path' | 'steps'>): Column[] {
    const { path, steps } = place
    const forms = formsOf(given)
    const [schema = given] = forms
    if (schema.properties) return fields(schema, place)
    const [item, values] = [groupItem(schema), recordValues(schema)]
    if (!item && !values) return [{ ...place, forms, choices: choicesOf(source, schema, word) }]
    const json: Column[] = rows ? [] : [{ ...place, forms, isJson: true }]
    if (item) {
      const length = rows ? Math.max(1, new Set(keysAt(path)).size) : (schema.maxItems ?? maxItems)
      const items = Array.from({ length }, (_, index) => ({
        path: [...path, String(index)],
        steps: [...steps.slice(0, -1), { label: { key: word }, number: index + 1 }],
      }))
      return [...items.flatMap((each) => fields(item, each)), ...json]
    }
    if (schema.opaque || !values) return json
    const keys = choicesOf(source, { among: schema.among, words: schema.words, ...schema.propertyNames }, word) ?? []
    const used = new Set(keysAt(path))
    const unknown = [...used].filter((key) => !keys.some(({ value }) => value === key))
    const entries = [
      ...keys.filter(({ value }) => !rows || keys.length <= maxUnusedKeys || used.has(String(value))),
      ...unknown.map((text) => ({ value: text, label: { text } })),
    ]
    const parts = entries.flatMap(({ value, label }) =>
      walk(values, word, { path: [...path, String(value)], steps: [...steps, { label }] }),
    )
    return [...parts, ...json]
  }

  const columns = fields(jsonSchemaOf(list.schema), { path: [], steps: [] })
  return columns.sort((a, b) => Number(b.path.join() === 'name') - Number(a.path.join() === 'name'))
}
