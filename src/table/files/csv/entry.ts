import { isSame, own } from '../../../engine/data.ts'
import { parse } from '../../../engine/parse.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { type Label, Refusal } from '../../../engine/words/label.ts'
import { at, withValue } from '../../journal/changes.ts'
import { isRefusal, type Key, refuse, type Translator, word } from '../../words.ts'
import { blankOf, formulaIn, isDash, valueIn } from './cells.ts'
import { type Column, cellsOf, type Source } from './columns.ts'
import { type Headers, headerOf, type Meaning } from './headers.ts'
import type { Row } from './rows.ts'
import { hasParts, numbered, numberedPath, unnumbered, withRequiredParts } from './schema.ts'
import { plain } from './words.ts'

export interface Reader extends Source {
  list: ContentList
  /** The reader's own language first. */
  ts: readonly Translator[]
  newId(): Id
}

/** A file whose headers have been read. */
export interface Layout {
  headers: Headers
  header: Row
  meanings: (Meaning | undefined)[]
  /** The file's language first. */
  ts: readonly Translator[]
}

function within<T>(line: number, field: string, work: () => T): T {
  try {
    return work()
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    const params = isRefusal(thrown, 'invalid', 'invalidWhole') ? thrown.reason.params : undefined
    return refuse('csvCell', { line, field: params?.place ?? field, cause: params?.cause ?? thrown.reason })
  }
}

/** The apostrophe is what keeps a spreadsheet from running a cell, or making a date of it. */
export function textIn(cell = ''): string {
  return cell.replace(/^'(?=\s*[=+\-–—@'\d])/, '')
}

function idOf(reader: Reader, given: string, name: string): Id {
  const { list, ts, content } = reader
  if (given) return parse(idSchema, given)
  const ids = Object.keys({ ...list.entries, ...own(content, list.kind) })
  return ids.find((id) => ts.some((t) => plain(t(list.label(reader, id))) === plain(name))) ?? reader.newId()
}

/** Takes a value out, with whatever held nothing else. */
function without(entry: unknown, path: readonly string[]): unknown {
  if (at(entry, path) === undefined) return entry
  const [rest, parent] = [withValue(entry, path, undefined), path.slice(0, -1)]
  return parent.length > 0 && isSame(at(rest, parent), {}) ? without(rest, parent) : rest
}

/** The values that a cell gives. `1D+4` gives dice, sides and bonus; `4/5`, a figure for one hand and one for two. */
function valuesIn(
  { ts, headers, meanings }: Layout,
  column: Column,
  field: string,
  cell: string,
): [string[], unknown][] {
  const { path } = column
  const text = textIn(cell)
  if (isDash(column, cell)) return [[path, blankOf(column)]]
  // Only an exported file has ids, and there `1,125` is a decimal: nothing groups its thousands.
  const decimal = ts[0]?.language === 'fr' ? /^-?\d+,\d{3}$/ : /^-?\d+\.\d{3}$/
  if (meanings.includes('id') && column.forms.some(({ type }) => type === 'number') && decimal.test(cell))
    return [[path, Number(cell.replace(',', '.'))]]
  const sibling = (key: string): Column | undefined => headers.byPath.get(key.toLowerCase())
  if (sibling('sides') || sibling('bonus')) {
    const formula = path.join() === 'dice' || path.join() === 'damage' ? formulaIn(text) : undefined
    if (formula) return formulaValues(formula, path, sibling)
    const isDamage = path.join() === 'dice' && !ts.some((t) => plain(headerOf(t, column)) === plain(field))
    if (isDamage && plain(field) !== 'dice') throw new Refusal('csv.notFormula' satisfies Key, { value: text })
  }
  const [twoHanded, halves] = [sibling(`twoHanded${path.join()}`), text.split('/')]
  if (twoHanded && halves.length === 2)
    return [column, twoHanded].map((each, index) => [each.path, valueIn(ts, each, halves[index] ?? '')])
  return [[path, numbered(valueIn(ts, column, text), column.forms)]]
}

function formulaValues(
  { dice, sides = 6, bonus }: NonNullable<ReturnType<typeof formulaIn>>,
  path: string[],
  sibling: (key: string) => Column | undefined,
): [string[], unknown][] {
  // A part that the list has no field for is refused, unless it says nothing.
  const parts = Object.entries({ sides, bonus }).filter(
    ([key, value]) => sibling(key) || value !== (key === 'sides' ? 6 : 0),
  )
  return [[path, dice], ...parts.map(([key, value]): [string[], unknown] => [[key], value])]
}

export function entryOf(reader: Reader, layout: Layout, { line, cells }: Row): [Id, ContentEntry] {
  const { list, ts } = reader
  const { headers, header, meanings } = layout
  const t = ts[0] as Translator
  if (cells.slice(header.cells.length).some(Boolean)) refuse('csvTooWide', { line })
  const name = textIn(cells[meanings.indexOf(headers.columns[0])])
  const id = within(line, 'id', () => idOf(reader, textIn(cells[meanings.indexOf('id')]), name))
  const known = list.get(reader, id)
  if (!known && (list.fixed || !name))
    refuse('csvCell', { line, field: t('csv.name'), cause: word(list.fixed ? 'csv.fixed' : 'invalid.missing') })

  // A column that is not there leaves the value as it is; an empty cell gives the default.
  let entry = known ? cellsOf(list, headers.forms, known) : {}
  const given = meanings.flatMap((column, index) =>
    typeof column === 'object' ? { column, field: textIn(header.cells[index]), cell: cells[index] ?? '' } : [],
  )
  for (const { column } of given) {
    const isKept = column === headers.columns[0] || (!column.isJson && hasParts(at(entry, column.path)))
    if (!isKept) entry = without(entry, column.path)
  }
  for (const { column, field, cell } of given.filter(({ cell }) => cell !== '')) {
    for (const [path, value] of within(line, field, () => valuesIn(layout, column, field, cell)))
      entry = withValue(entry, path, value)
  }
  // The game's own name for an entry stays translatable.
  if (own(list.entries, id) && ts.some((each) => plain(each({ key: `${list.kind}.${id}` })) === plain(name)))
    entry = withValue(entry, ['name'], undefined)

  const value = withRequiredParts(unnumbered(entry, headers.forms), headers.forms)
  const placeOf = (faulty: readonly string[]): Label => {
    const path = numberedPath(value, headers.forms, faulty)
    const leadsThere = (column: Column): boolean =>
      !column.isJson && column.path.every((key, index) => (path[index] ?? key) === key)
    const inFile = given.find(({ column }) => leadsThere(column))
    const column = headers.columns.find(leadsThere)
    return { text: inFile?.field ?? (column ? headerOf(t, column) : faulty.join('.')) }
  }
  return [id, within(line, t('csv.name'), () => parse(list.schema, value, placeOf))]
}
