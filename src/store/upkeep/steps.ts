// Long work on the database goes in short steps, between which the tables play.
import type { Sqlite } from '../database/sqlite.ts'

/** Awaited between two steps, with the share that is done. It throws once the server is stopping. */
export type Pause = (share?: number) => Promise<void>

/** One step takes rows until it has this many bytes, each row counting for some more than it holds. */
export const step = { bytes: 2 ** 19, perRow: 1000 }

export const maxRows = Math.floor(step.bytes / step.perRow)

/** The first of these rows, as many as one step may take, and at least one. */
export function oneStepOf<Row extends { size: number }>(rows: readonly Row[]): Row[] {
  let bytes = 0
  return rows.filter(({ size }) => {
    const fits = bytes < step.bytes
    bytes += size + step.perRow
    return fits
  })
}

export interface TableShape {
  name: string
  /** By column. */
  types: Record<string, string>
  /** The columns of its primary key. */
  key: string[]
  hasRowid: boolean
}

/** The campaigns come first, since the others refer to them. */
export function tablesOf(sqlite: Sqlite, schema = 'main'): TableShape[] {
  const select = `SELECT name, sql FROM ${schema}.sqlite_schema WHERE type = 'table' ORDER BY name != 'campaigns'`
  return sqlite.all<{ name: string; sql: string }>(select).map(({ name, sql }) => {
    const columns = sqlite.all<{ name: string; type: string; pk: number }>(
      'SELECT name, type, pk FROM pragma_table_info(?, ?)',
      name,
      schema,
    )
    return {
      name,
      types: Object.fromEntries(columns.map((column) => [column.name, column.type])),
      key: columns.filter(({ pk }) => pk > 0).map((column) => column.name),
      hasRowid: !sql.includes('WITHOUT ROWID'),
    }
  })
}

/** An expression for a row's weight, which SQLite knows without reading the row. */
export function sizeOfRow({ types }: TableShape, prefix = ''): string {
  return Object.keys(types)
    .map((column) => `ifnull(octet_length(${prefix}${column}), 0)`)
    .join(' + ')
}

export function withoutForeignKeys<T>(sqlite: Sqlite, work: () => T): T {
  sqlite.script('PRAGMA foreign_keys = OFF')
  try {
    return work()
  } finally {
    sqlite.script('PRAGMA foreign_keys = ON')
  }
}

export function pragma(sqlite: Sqlite, name: string): number {
  return Number(Object.values(sqlite.all<object>(`PRAGMA ${name}`)[0] ?? {})[0])
}

/** What a database weighs, without its free pages. */
export function usedBytes(sqlite: Sqlite, schema = 'main'): number {
  const [all = 0, free = 0, size = 0] = ['page_count', 'freelist_count', 'page_size'].map((name) =>
    pragma(sqlite, `${schema}.${name}`),
  )
  return (all - free) * size
}
