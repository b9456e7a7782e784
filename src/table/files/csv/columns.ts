import type { GameBasics } from '../../../engine/game.ts'
import { type JsonSchema, jsonSchemaOf, withoutNull } from '../../../engine/json-schema.ts'
import type { Content, ContentList } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'
import { listsOf } from '../../campaign/lists.ts'

export interface Column {
  path: string[]
  /** The key that words each step of the path. */
  words: string[]
  jsonSchema: JsonSchema
  /** What a cell may hold, if it is a choice or a list of choices. */
  choices?: { value: string | number; label: Label }[] | undefined
}

export interface Source {
  game: GameBasics
  content: Content
}

function choicesOf(source: Source, jsonSchema: JsonSchema, word: string): Column['choices'] {
  const item = jsonSchema.type === 'array' ? { ...jsonSchema.items } : jsonSchema
  const list = listsOf(source.game).find(({ kind }) => kind === (item.among ?? jsonSchema.among))
  if (jsonSchema.type === 'object') return undefined
  if (list) {
    const ids = Object.keys({ ...list.entries, ...source.content[list.kind] })
    return ids.map((value) => ({ value, label: list.label(source, value) }))
  }
  const prefix = item.words ?? jsonSchema.words
  return item.enum?.map((value) => ({
    value,
    label: typeof value === 'number' && !prefix ? { text: String(value) } : { key: `${prefix ?? word}.${value}` },
  }))
}

/** A column for each value of an entry, however deep. A list or a record stays in one cell. */
export function columnsOf(source: Source, list: ContentList): Column[] {
  function walk({ properties = {} }: JsonSchema, above: Pick<Column, 'path' | 'words'>): Column[] {
    return Object.entries(properties).flatMap(([key, given]): Column[] => {
      const { jsonSchema } = withoutNull(given)
      const word =
        key === 'name' && above.path.length === 0 ? 'csv.name' : (jsonSchema.label ?? `content.${list.kind}.${key}`)
      const place = { path: [...above.path, key], words: [...above.words, word] }
      return jsonSchema.properties
        ? walk(jsonSchema, place)
        : [{ ...place, jsonSchema, choices: choicesOf(source, jsonSchema, word) }]
    })
  }
  const columns = walk(jsonSchemaOf(list.schema), { path: [], words: [] })
  return columns.sort((a, b) => Number(b.words[0] === 'csv.name') - Number(a.words[0] === 'csv.name'))
}
