import type { JsonSchema } from '../../../engine/json-schema.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { type Translator, wordFor } from '../../words.ts'
import { type Column, columnsOf, formsOfEntry, type Source } from './columns.ts'
import { columnAt, usualSheetColumns } from './sheet-columns.ts'
import { plain, synonyms, withoutRemark } from './words.ts'

export type Meaning = Column | 'id'

/** A header may end with its field's path, where words alone would not tell it from another. */
const withPath = /\[([\w.#-]+)\]$/

/** "Caractéristiques / Force", "Usage 2 / Portée". */
export function headerOf(t: Translator, { steps }: Column): string {
  return steps.map(({ label, number }) => (number ? `${t(label).replace(/s$/, '')} ${number}` : t(label))).join(' / ')
}

/** "Dague", then "Dague (armes)". */
function headersOf(t: Translator, column: Column): string[] {
  const words = headerOf(t, column)
  return column.section ? [words, `${words} (${t(column.section).toLowerCase()})`] : [words]
}

/** "Force", "Portée 2". A group's first item also goes without its number. */
function shortNames({ steps }: Column, name: string): string[] {
  const number = steps.findLast((step) => step.number)?.number
  const names = [name, withoutRemark(name)]
  return number ? [...names.map((each) => `${each} ${number}`), ...(number === 1 ? names : [])] : names
}

function isFirstItem({ steps }: Column): boolean {
  return steps.every(({ number = 1 }) => number === 1)
}

type Names = Map<string, Meaning[]>

function indexed(columns: readonly Column[], namesOf: (column: Column) => string[]): Names {
  const names: Names = new Map()
  for (const column of columns) {
    for (const name of new Set(namesOf(column).map(plain))) names.set(name, [...(names.get(name) ?? []), column])
  }
  return names
}

/** « Mains » holds 1 or 2, even where the field is a yes or a no. */
function countingHands(column: Column): Column {
  const choices = ['1', '1 main', '1 hand', '2', '2 mains', '2 hands'].map((text) => ({
    value: text[0] === '2',
    label: { text },
  }))
  return column.path.join() === 'twoHanded' ? { ...column, choices } : column
}

function synonymsFor(columns: readonly Column[]): Names {
  const firsts = columns.filter((column) => isFirstItem(column) && !column.isJson)
  return new Map(
    synonyms.flatMap(([words, fields]) => {
      const column = fields.map((field) => firsts.find(({ path }) => path.at(-1) === field)).find(Boolean)
      const meanings = column && [countingHands(column)]
      return meanings ? words.map((word): [string, Meaning[]] => [plain(word), meanings]) : []
    }),
  )
}

/** What the headers of a list's files may mean. */
export class Headers {
  readonly forms: JsonSchema[]
  /** The name comes first. */
  readonly columns: Column[]
  /** By their path, in lower case and joined with commas. Of two alike, the first. */
  readonly byPath: ReadonlyMap<string, Column>
  readonly #source: Source
  /** From the most exact to the loosest. Within each, the first language comes first. */
  readonly #names: Names[]

  constructor(source: Source, list: ContentList, ts: readonly Translator[]) {
    this.#source = source
    this.forms = formsOfEntry(source, list)
    const columns = [...columnsOf(source, list), ...usualSheetColumns(source, this.forms)]
    const inEach = (namesOf: (t: Translator, column: Column) => string[]): Names[] =>
      ts.map((t) => indexed(columns, (column) => namesOf(t, column)))
    const lastWords = (t: Translator, { steps }: Column): string => t(steps.at(-1)?.label ?? { text: '' })
    // People head the first column with what the list holds: "Arme", "Weapons".
    const titles = ts.map((t) => t(wordFor('content', list.kind))).flatMap((title) => [title, title.replace(/s$/, '')])
    this.columns = columns
    this.byPath = new Map(columns.toReversed().map((column) => [column.path.join().toLowerCase(), column]))
    this.#names = [
      new Map([['id', ['id']]]),
      ...inEach(headersOf),
      indexed(columns, ({ path }) => [path.join('.')]),
      indexed(columns.slice(0, 1), () => titles),
      ...inEach((t, column) => [withoutRemark(headerOf(t, column)), ...shortNames(column, lastWords(t, column))]),
      synonymsFor(columns),
      indexed(columns, (column) => shortNames(column, column.path.at(-1) ?? '')),
    ]
  }

  meaningsOf(header: string): Meaning[] {
    const path = withPath.exec(header)?.[1]
    const column =
      path &&
      (this.columns.find((each) => each.path.join('.') === path) ??
        columnAt(this.#source, this.forms, path.split('.'), { text: header }))
    if (column) return [column]
    const name = plain(header)
    return this.#names.find((names) => names.has(name))?.get(name) ?? []
  }

  /** The header to write: one that reads back as this column. */
  written(t: Translator, column: Column): string {
    const path = column.path.join('.')
    const readsBack = (header: string): boolean => {
      const [meaning, another] = this.meaningsOf(header)
      return !another && typeof meaning === 'object' && meaning.path.join('.') === path
    }
    return headersOf(t, column).find(readsBack) ?? `${headerOf(t, column)} [${path}]`
  }
}
