import Papa from 'papaparse'
import { isSame } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { listingOf, textFields } from '../../campaign/lists/listings.ts'
import { at } from '../../journal/changes.ts'
import type { Translator } from '../../words.ts'
import { blankOf, choicesMeant, choiceText, isDash } from './cells.ts'
import { type Column, cellsOf, columnsOf, type Source } from './columns.ts'
import { Headers } from './headers.ts'
import { hasParts } from './schema.ts'
import { sheetColumns } from './sheet-columns.ts'

/** A spreadsheet would run what starts so. */
const formula = /^(?:\s*[=+\-@]|[\t\r'])/
/** It would make a date, a time or another number of `12/24`, `1-2`, `1:30`, `007` or `2e3`. */
const figures = /^(?:0\d+|\d{12,}|\d+(?:\s*[-/:.,eE]\s*\d+)+)$/

/** An apostrophe keeps text from being taken for anything else. */
function asText(text: string): string {
  return formula.test(text) || figures.test(text) ? `'${text}` : text
}

function scalarText(t: Translator, { choices, inSheet }: Column, value: unknown): string {
  const choice = choices?.find((each) => each.value === value)
  if (choices && choice) {
    const label = choiceText(t, choice)
    // Otherwise, only its id would be read back as the same choice.
    const isClear = choicesMeant([t], choices, label).every((each) => each.value === value)
    return isClear && !/\||^\[|^[-–—]$/.test(label) ? label : String(value)
  }
  if (inSheet && choices && typeof value === 'string' && choicesMeant([t], choices, value).length > 0)
    return `'${value}`
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no')
  return typeof value === 'number' ? String(value).replace('.', t.language === 'fr' ? ',' : '.') : String(value)
}

function cellOf(t: Translator, column: Column, value: unknown): string {
  if (value === undefined || hasParts(value)) return ''
  if (value === null || value === '' || isSame(value, []) || isSame(value, {})) {
    const isDefault = !column.inSheet && isSame(column.forms[0]?.default ?? null, value)
    if (isDefault || (value === '' && !column.inSheet)) return ''
    return isSame(blankOf(column), value) ? '—' : value === '' ? '' : JSON.stringify(value)
  }
  const text = [value]
    .flat()
    .map((each) => scalarText(t, column, each))
    .join(' | ')
  if (typeof value === 'number' && !column.choices) return text
  return isDash(column, text) ? `'${text}` : asText(text)
}

/** A list as a spreadsheet in the reader's language opens it: with a mark for UTF-8, and in French with semicolons. */
export function writeCsv(t: Translator, source: Source, list: ContentList): string {
  const headers = new Headers(source, list, [t])
  const offered = list.offered({ content: source.content, isGm: true })
  const rows = offered.map(([id, entry]) => ({
    ...(cellsOf(list, headers.forms, entry) as object),
    name: t(list.label(source, id)),
  }))
  const columns = [...columnsOf(source, list, rows), ...sheetColumns(source, headers.forms, rows)]
  const textOf = (id: string, field: (typeof textFields)[number]): string =>
    listingOf(source, list.kind, id)?.[field] ?? ''
  const texts = textFields.filter((field) => offered.some(([id]) => textOf(id, field)))
  const lines = [
    [...columns.map((column) => asText(headers.written(t, column))), ...texts, 'id'],
    ...rows.map((row, index) => [
      ...columns.map((column) => cellOf(t, column, at(row, column.path))),
      ...texts.map((field) => asText(textOf(offered[index]?.[0] ?? '', field))),
      asText(offered[index]?.[0] ?? ''),
    ]),
  ]
  const options = { delimiter: t.language === 'fr' ? ';' : ',', quotes: (cell: string) => cell.startsWith("'") }
  return `\uFEFF${Papa.unparse(lines, options)}\r\n`
}
