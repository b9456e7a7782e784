import { isSame, own } from '../../../engine/data.ts'
import type { FoundryDocument, Mapped, MappedEntry } from '../../../engine/formats/foundry.ts'
import { parse } from '../../../engine/parse.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'
import { word, wordFor } from '../words.ts'
import type { FoundryRecord } from './record.ts'

/** What becomes of one type of document. */
export type Mapping = (record: FoundryRecord, document: FoundryDocument) => Pick<Mapped, 'kind' | 'parts'>

type Figures = Record<string, unknown>

function differences(ours: Figures, theirs: Figures): Label[] {
  return Object.keys(theirs)
    .filter((field) => field !== 'name' && !isSame(ours[field], theirs[field]))
    .map((field) => {
      const [what, from, to] = [wordFor('field', field), ours[field], theirs[field]]
      return typeof from === 'number' && typeof to === 'number' ? word('foundry.change', { what, from, to }) : what
    })
}

/** An entry for a list. One that has the id of the game's own keeps its name, and says which figures it changes. */
export function listed(
  record: FoundryRecord,
  list: ContentList,
  figures: object,
  more: Partial<Omit<MappedEntry, 'as' | 'list' | 'entry'>>,
): MappedEntry {
  const name = (more.name || record.name).slice(0, 80).trim()
  const common = { as: 'entry', list: list.kind, description: '', secret: '', ...more, name } as const
  const builtIn = own(list.entries, more.id)
  if (!builtIn) return { ...common, entry: parse(list.schema, { ...figures, name }) }
  const entry = parse(list.schema, { ...builtIn, ...figures, name: undefined })
  const changes = differences({ ...list.schema.parse(builtIn) }, { ...entry })
  if (changes.length === 0) return common
  record.warn('changesOurs', { name, changes: { list: changes } })
  return { ...common, entry }
}
