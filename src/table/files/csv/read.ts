import type { Listing } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { textFields } from '../../campaign/lists/listings.ts'
import { refuse, type Translator, word } from '../../words.ts'
import type { Pack } from '../packs.ts'
import { entryOf, type Layout, type Reader, textIn } from './entry.ts'
import { Headers, headerOf, type Meaning } from './headers.ts'
import { type Row, rowsOf } from './rows.ts'
import { plain } from './words.ts'

/** What a spreadsheet makes of `12/24`: `24-déc`, `Dec-24`, `24/12/2026` or `2026-12-24`. */
const month = '(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|aug|ao[uû]|sep|oct|nov|d[eé]c)\\p{L}{0,2}\\.?'
const date = new RegExp(`^(?:\\d\\d?-${month}|${month}-\\d\\d|\\d\\d?/\\d\\d?/\\d{4}|\\d{4}-\\d\\d-\\d\\d)$`, 'iu')

function meaningsOf(headers: Headers, { line, cells }: Row): (Meaning | undefined)[] {
  const taken = new Set<string>()
  const keyOf = (meaning: Meaning): string => (meaning === 'id' ? '' : meaning.path.join())
  return cells.map(textIn).map((header) => {
    const known = header === '' ? [] : headers.meaningsOf(header)
    const [meaning, another] = known.filter((each) => !taken.has(keyOf(each)))
    // Some entries have a description among their own fields, before the one that any entry may have.
    const isText = textFields.some((field) => field === plain(header))
    if (another || (known.length > 0 && !meaning && !isText))
      refuse(another ? 'csvVagueColumn' : 'csvRepeatedColumn', { line, header })
    if (meaning) taken.add(keyOf(meaning))
    return meaning
  })
}

/** A word may mean one thing in French and another in English, so the file's own language comes first. */
function layoutOf(reader: Reader, first: Headers, header: Row): Layout {
  const written = new Set(header.cells.map(plain))
  const fit = new Map(
    reader.ts.map((t) => [t, first.columns.filter((each) => written.has(plain(headerOf(t, each)))).length]),
  )
  const ts = reader.ts.toSorted((a, b) => (fit.get(b) ?? 0) - (fit.get(a) ?? 0))
  const headers = ts[0] === reader.ts[0] ? first : new Headers(reader, reader.list, ts)
  return { headers, header, meanings: meaningsOf(headers, header), ts }
}

/** The places of the columns that hold an entry's texts. They are headed the same in French and in English. */
function textColumns({ header, meanings }: Layout): [field: string, index: number][] {
  return textFields.flatMap((field): [string, number][] => {
    const index = header.cells.findIndex((cell, at) => !meanings[at] && plain(cell) === field)
    return index < 0 ? [] : [[field, index]]
  })
}

function warningsOn(layout: Layout, rows: readonly Row[]): Label[] {
  const { header, meanings } = layout
  return header.cells.flatMap((cell, index) => {
    if (textColumns(layout).some(([, at]) => at === index)) return []
    const name = textIn(cell) || `#${index + 1}`
    if (!meanings[index]) return rows.some(({ cells }) => cells[index]) ? word('csv.ignored', { header: name }) : []
    const dated = rows.find(({ cells }) => date.test(cells[index] ?? ''))
    return dated ? word('csv.date', { line: dated.line, header: name, value: dated.cells[index] ?? '' }) : []
  })
}

/** Reads a list from a spreadsheet's CSV, whole or not at all. Rows are matched to entries by id, or else by name. */
export function readCsv(text: string, reader: Reader): Pack {
  const headers = new Headers(reader, reader.list, reader.ts)
  const score = (cells: string[]): number => {
    const known = cells.flatMap((cell) => (cell && headers.meaningsOf(cell)[0]) || [])
    return known.some((meaning) => meaning === 'id' || meaning === headers.columns[0]) ? known.length : 0
  }
  const expected = headers.columns
    .slice(0, 6)
    .map((column) => headerOf(reader.ts[0] as Translator, column))
    .join(', ')
  const { header, rows } = rowsOf(text, score) ?? refuse('csvNoHeader', { expected })
  if (rows.length === 0) refuse('csvNoRows', { line: header.line })
  const layout = layoutOf(reader, headers, header)
  const idColumn = layout.meanings.indexOf('id')

  const entries: Record<Id, Listing> = {}
  const texts = textColumns(layout)
  const lines = new Map<string, number>()
  const totals = rows.filter(
    ({ cells }) => !cells[idColumn] && /^(total|totaux|sum|somme)$/.test(plain(cells.find(Boolean) ?? '')),
  )
  for (const row of rows.filter((each) => !totals.includes(each))) {
    const [id, entry] = entryOf(reader, layout, row)
    const key = idColumn >= 0 || !entry.name ? id : plain(entry.name)
    const first = lines.get(key)
    if (first) refuse('csvRepeatedRow', { line: row.line, first })
    lines.set(key, row.line)
    const written = texts.map(([field, index]) => [field, textIn(row.cells[index])]).filter(([, text]) => text)
    entries[id] = { entry, ...Object.fromEntries(written) }
  }
  return {
    content: { [reader.list.kind]: entries },
    warnings: [...warningsOn(layout, rows), ...totals.map(({ line }) => word('csv.total', { line }))],
  }
}
