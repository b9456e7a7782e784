import { isSame, own } from '../../../engine/data.ts'
import { parse } from '../../../engine/parse.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { type Label, Refusal } from '../../../engine/words/label.ts'
import { withValue } from '../../journal/changes.ts'
import { isRefusal, refuse, type Translator, word, wordFor } from '../../words.ts'
import type { Pack } from '../packs.ts'
import { formulaIn, plain, valueIn } from './cells.ts'
import { type Column, columnsOf, type Source } from './columns.ts'
import { type Row, rowsOf } from './rows.ts'
import { headerOf } from './write.ts'

/** `formula` fills an entry's `dice`, `sides` and `bonus` at once. */
type Meaning = Column | 'id' | 'formula'

interface Reader extends Source {
  list: ContentList
  /** The reader's own language first. */
  ts: readonly Translator[]
  newId(): Id
}

const formulaHeaders = ['degats', 'dommages', 'damage', 'formule', 'formula']

/** What each header may be: a field's path, or its name in either language, whole or only its last step. */
function headersOf({ ts, list }: Reader, columns: readonly Column[]): Map<string, Meaning[]> {
  const whole = new Map<string, Meaning[]>([['id', ['id']]])
  const short = new Map<string, Meaning[]>()
  const add = (names: Map<string, Meaning[]>, text: string, column: Meaning): void => {
    names.set(plain(text), [...new Set([...(names.get(plain(text)) ?? []), column])])
  }
  for (const column of columns) {
    for (const text of [column.path.join('.'), ...ts.map((t) => headerOf(t, column))]) add(whole, text, column)
    for (const t of ts) add(short, t({ key: column.words.at(-1) ?? '' }), column)
  }
  const isField = (key: string): boolean => columns.some(({ path }) => path.join() === key)
  if (isField('dice') && isField('bonus')) for (const text of formulaHeaders) add(short, text, 'formula')
  // People head the first column with what the list holds: "Arme", "Weapons".
  for (const t of ts) {
    const title = t(wordFor('content', list.kind))
    for (const text of [title, title.replace(/s$/, '')]) if (columns[0]) add(short, text, columns[0])
  }
  return new Map([...short, ...whole])
}

function meaningsOf(headers: Map<string, Meaning[]>, { line, cells }: Row): (Meaning | undefined)[] {
  const taken = new Set<Meaning>()
  return cells.map((header) => {
    const known = headers.get(plain(header)) ?? []
    const [meaning, another] = known.filter((each) => !taken.has(each))
    if (another || (known.length > 0 && !meaning))
      refuse(another ? 'csvVagueColumn' : 'csvRepeatedColumn', { line, header })
    if (meaning) taken.add(meaning)
    return meaning
  })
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

function idOf(reader: Reader, given: string | undefined, name: string): Id {
  const { list, ts, content } = reader
  if (given) return parse(idSchema, given)
  const ids = Object.keys({ ...list.entries, ...own(content, list.kind) })
  return ids.find((id) => ts.some((t) => plain(t(list.label(reader, id))) === plain(name))) ?? reader.newId()
}

function entryOf(
  reader: Reader,
  columns: readonly Column[],
  meanings: (Meaning | undefined)[],
  header: Row,
  { line, cells }: Row,
): [Id, ContentEntry] {
  const { list, ts } = reader
  const t = ts[0] as Translator
  if (cells.slice(header.cells.length).some(Boolean)) refuse('csvTooWide', { line })
  // The apostrophe is what keeps a spreadsheet from running a cell.
  const textOf = (meaning: Meaning | undefined): string =>
    (cells[meanings.indexOf(meaning)] ?? '').replace(/^'(?=\s*[=+\-@'])/, '')
  const name = textOf(columns[0])
  const id = within(line, 'id', () => idOf(reader, textOf('id'), name))
  const known = list.get(reader, id)
  if (!known && (list.fixed || !name))
    refuse('csvCell', { line, field: t('csv.name'), cause: word(list.fixed ? 'csv.fixed' : 'invalid.missing') })

  // A column that is not there leaves the value as it is; an empty cell gives the default.
  let entry: unknown = known ?? {}
  const given = meanings.flatMap((meaning, index) =>
    meaning && meaning !== 'id' ? { meaning, field: header.cells[index] ?? '' } : [],
  )
  for (const { meaning } of given)
    if (meaning !== 'formula' && meaning !== columns[0]) entry = withValue(entry, meaning.path, undefined)
  entry = JSON.parse(JSON.stringify(entry), (key, value) => (key && isSame(value, {}) ? undefined : value))
  for (const { meaning, field } of given) {
    const text = textOf(meaning)
    if (text === '' || (meaning !== 'formula' && meaning.jsonSchema.type !== 'string' && /^[-–—]$/.test(text))) continue
    const formula = meaning === 'formula' || meaning.path.join() === 'dice' ? formulaIn(text) : undefined
    if (formula) entry = { ...(entry as object), ...formula }
    else if (meaning === 'formula') refuse('csvCell', { line, field, cause: word('csv.notFormula', { value: text }) })
    else
      entry = withValue(
        entry,
        meaning.path,
        within(line, field, () => valueIn(ts, meaning, text)),
      )
  }
  // The game's own name for an entry stays translatable.
  if (own(list.entries, id) && ts.some((each) => plain(each({ key: `${list.kind}.${id}` })) === plain(name)))
    entry = withValue(entry, ['name'], undefined)
  const placeOf = (path: readonly string[]): Label => {
    const column = columns.find((each) => each.path.every((key, index) => path[index] === key))
    return { text: column ? (header.cells[meanings.indexOf(column)] ?? headerOf(t, column)) : path.join('.') }
  }
  return [id, within(line, t('csv.name'), () => parse(list.schema, entry, placeOf))]
}

/** Reads a list from a spreadsheet's CSV, whole or not at all. Rows are matched to entries by id, or else by name. */
export function readCsv(text: string, reader: Reader): Pack {
  const columns = columnsOf(reader, reader.list)
  const headers = headersOf(reader, columns)
  const score = (cells: string[]): number => {
    const known = cells.flatMap((cell) => headers.get(plain(cell))?.[0] ?? [])
    return known.some((meaning) => meaning === 'id' || meaning === columns[0]) ? known.length : 0
  }
  const expected = columns
    .slice(0, 6)
    .map((column) => headerOf(reader.ts[0] as Translator, column))
    .join(', ')
  const { header, rows } = rowsOf(text, score) ?? refuse('csvNoHeader', { expected })
  if (rows.length === 0) refuse('csvNoRows', { line: header.line })
  const meanings = meaningsOf(headers, header)

  const entries: Record<Id, { entry: ContentEntry }> = {}
  const lines = new Map<string, number>()
  const totals = rows.filter(({ cells }) => /^(total|totaux|sum|somme)$/.test(plain(cells.find(Boolean) ?? '')))
  for (const row of rows.filter((each) => !totals.includes(each))) {
    const [id, entry] = entryOf(reader, columns, meanings, header, row)
    const key = meanings.includes('id') || !entry.name ? id : plain(entry.name)
    const first = lines.get(key)
    if (first) refuse('csvRepeatedRow', { line: row.line, first })
    lines.set(key, row.line)
    entries[id] = { entry }
  }
  const isUsed = (index: number): boolean => rows.some(({ cells }) => cells[index])
  const ignored = header.cells.flatMap((cell, index) =>
    !meanings[index] && isUsed(index) ? cell || `#${index + 1}` : [],
  )
  return {
    content: { [reader.list.kind]: entries },
    warnings: [
      ...ignored.map((header) => word('csv.ignored', { header })),
      ...totals.map(({ line }) => word('csv.total', { line })),
    ],
  }
}
