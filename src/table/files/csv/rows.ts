import Papa from 'papaparse'
import { refuse } from '../../words.ts'

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number
  cells: string[]
}

/** Far above any list, which holds 2,000 entries. */
const maxLines = 20_000
/** A header further down than this is no header. */
const maxTitleRows = 20
const delimiters = [';', ',', '\t']
/** They come along when a table is copied from a terminal, and may hold semicolons. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const colourCodes = /\x1b\[[\d;:]*[mK]/g

function split(text: string, delimiter: string, preview: number): { rows: Row[]; unclosedAt?: number } {
  const rows: Row[] = []
  let [line, read] = [1, 0]
  let unclosedAt: number | undefined
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    step({ data, errors, meta }) {
      if (errors.length > 0) unclosedAt ??= line
      const cells = data.map((cell) => cell.replace(/[^\P{Cc}\n]+/gu, ' ').trim())
      // A fence comes along when a table is copied from a chat.
      if (cells.some(Boolean) && !cells[0]?.startsWith('```')) rows.push({ line, cells })
      line += text.slice(read, meta.cursor).split('\n').length - 1
      read = meta.cursor
    },
  })
  return { rows, unclosedAt }
}

/** The header and the rows under it. The separator and the header are those that `score` rates highest. */
export function rowsOf(given: string, score: (cells: string[]) => number): { header: Row; rows: Row[] } | undefined {
  const text = given
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(colourCodes, '')
  if (text.trim() === '') refuse('fileEmpty')
  if (text.startsWith('PK\x03\x04')) refuse('csvIsWorkbook')
  if (text.split('\n', maxLines + 1).length > maxLines) refuse('csvTooLong', { limit: maxLines })
  let found: { delimiter: string; header: Row; points: number } | undefined
  for (const delimiter of delimiters) {
    for (const header of split(text, delimiter, maxTitleRows).rows) {
      const points = score(header.cells)
      if (points > (found?.points ?? 0)) found = { delimiter, header, points }
    }
  }
  if (!found) return undefined
  const { rows, unclosedAt } = split(text, found.delimiter, 0)
  if (unclosedAt !== undefined) refuse('csvQuote', { line: unclosedAt })
  const { header } = found
  // A header that comes again, as on each page of a printout, is no entry.
  return { header, rows: rows.filter(({ line, cells }) => line > header.line && cells.join() !== header.cells.join()) }
}
