import Papa from 'papaparse'
import type { ContentList } from '../../../engine/rules/content.ts'
import { at } from '../../journal/changes.ts'
import type { Translator } from '../../words.ts'
import { type Column, columnsOf, type Source } from './columns.ts'

export function headerOf(t: Translator, { words }: Column): string {
  return words.map((key) => t({ key })).join(' / ')
}

function cellOf(t: Translator, column: Column, value: unknown): string {
  const named = (each: unknown): string => {
    const choice = column.choices?.find((choice) => choice.value === each)
    const label = choice && t(choice.label)
    // Only its id would be read back as the same choice.
    const isAmbiguous = column.choices?.some((other) => other !== choice && t(other.label) === label)
    return label && !isAmbiguous && !label.includes('|') ? label : String(each)
  }
  if (value == null) return ''
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no')
  if (typeof value === 'number' && !column.choices) return String(value).replace('.', t.language === 'fr' ? ',' : '.')
  if (typeof value !== 'object') return named(value)
  const isFlat = Array.isArray(value) && value.length > 0 && value.every((each) => typeof each !== 'object')
  return isFlat ? value.map(named).join(' | ') : JSON.stringify(value)
}

/** A spreadsheet would run what starts so. A plain number, even negative, is safe. */
const formula = /^(?!-\d+(?:[.,]\d+)?$)(?:\s*[=+\-@]|[\t\r'])/

/** A list as a spreadsheet in the reader's language opens it: with a mark for UTF-8, and in French with semicolons. */
export function writeCsv(t: Translator, source: Source, list: ContentList): string {
  const columns = columnsOf(source, list)
  const rows = list.offered(source).map(([id, entry]) => {
    const named = { ...entry, name: t(list.label(source, id)) }
    return [...columns.map((column) => cellOf(t, column, at(named, column.path))), id]
  })
  const header = [...columns.map((column) => headerOf(t, column)), 'id']
  const options = { delimiter: t.language === 'fr' ? ';' : ',', escapeFormulae: formula }
  return `\uFEFF${Papa.unparse([header, ...rows], options)}\r\n`
}
