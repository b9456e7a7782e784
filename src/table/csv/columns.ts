import type { Content, ContentList } from '../../engine/content.ts'
import type { GameFace } from '../../engine/game.ts'
import type { Label } from '../../engine/label.ts'
import { type Outline, outlineOf, withoutNull } from '../../engine/outline.ts'
import { listsOf } from '../lists.ts'

export interface Column {
  path: string[]
  /** The key that words each step of the path. */
  words: string[]
  outline: Outline
  /** What a cell may hold, if it is a choice or a list of choices. */
  choices?: { value: string | number; label: Label }[] | undefined
}

export interface Source {
  game: GameFace
  content: Content
}

function choicesOf(source: Source, outline: Outline, word: string): Column['choices'] {
  const item = outline.type === 'array' ? { ...outline.items } : outline
  const list = listsOf(source.game).find(({ kind }) => kind === (item.among ?? outline.among))
  if (outline.type === 'object') return undefined
  if (list) {
    const ids = Object.keys({ ...list.entries, ...source.content[list.kind] })
    return ids.map((value) => ({ value, label: list.label(source, value) }))
  }
  const prefix = item.words ?? outline.words
  return item.enum?.map((value) => ({
    value,
    label: typeof value === 'number' && !prefix ? { text: String(value) } : { key: `${prefix ?? word}.${value}` },
  }))
}

/** A column for each value of an entry, however deep. A list or a record stays in one cell. */
export function columnsOf(source: Source, list: ContentList): Column[] {
  function walk({ properties = {} }: Outline, above: Pick<Column, 'path' | 'words'>): Column[] {
    return Object.entries(properties).flatMap(([key, given]): Column[] => {
      const { outline } = withoutNull(given)
      const word =
        key === 'name' && above.path.length === 0 ? 'csv.name' : (outline.label ?? `content.${list.kind}.${key}`)
      const place = { path: [...above.path, key], words: [...above.words, word] }
      return outline.properties
        ? walk(outline, place)
        : [{ ...place, outline, choices: choicesOf(source, outline, word) }]
    })
  }
  const columns = walk(outlineOf(list.schema), { path: [], words: [] })
  return columns.sort((a, b) => Number(b.words[0] === 'csv.name') - Number(a.words[0] === 'csv.name'))
}
