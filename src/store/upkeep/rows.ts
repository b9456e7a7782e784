// Copies the rows of one table to the schema `copy`, and leaves out those that cannot be read.
import type { Id } from '../../engine/state.ts'
import { isDamage, unlessDamaged } from '../database/faults.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { maxRows, oneStepOf, sizeOfRow, type TableShape, withoutForeignKeys } from './steps.ts'

/** What a step met: `spoiled` rows can be read but are no longer JSON, and `damaged` ones cannot. */
type Finding = 'sound' | 'spoiled' | 'damaged'
type Steps = Generator<Finding>

type Key = string | number | Uint8Array

/** Around a damaged page, rows are tried one by one, so many in a step. */
const probed = 50

function copyWhere(sqlite: Sqlite, { name, types }: TableShape, where: string, ...values: Key[]): Finding {
  // An erased campaign leaves behind the rows that could not be read.
  const isOwned =
    'campaign' in types ? 'campaign IS NULL OR campaign IN (SELECT id FROM main.campaigns NOT INDEXED)' : '1'
  const isSound = 'json' in types ? 'json_valid(json)' : '1'
  const rows = `FROM main.${name} WHERE ${where} AND (${isOwned})`
  try {
    withoutForeignKeys(sqlite, () =>
      sqlite.run(`INSERT OR REPLACE INTO copy.${name} SELECT * ${rows} AND ${isSound}`, ...values),
    )
    const copied = sqlite.all<{ count: number }>('SELECT changes() AS count')[0]?.count
    const all = sqlite.all<{ count: number }>(`SELECT count(*) AS count ${rows}`, ...values)[0]?.count
    return copied === all ? 'sound' : 'spoiled'
  } catch (thrown) {
    // A row that has been overwritten may no longer fit its columns.
    if (isDamage(thrown) || (thrown as NodeJS.ErrnoException).code === 'SQLITE_CONSTRAINT') return 'damaged'
    throw thrown
  }
}

function lastRowid(sqlite: Sqlite, { name }: TableShape): number | undefined {
  const last = (select: string): number | undefined =>
    unlessDamaged(() => sqlite.all<{ last: number | null }>(select)[0]?.last ?? 0)
  return (
    last(`SELECT max(rowid) AS last FROM main.${name}`) ??
    last(`SELECT max(+rowid) AS last FROM main.${name} INDEXED BY sqlite_autoindex_${name}_1`)
  )
}

/** In the order of the file, which needs no index. */
function* byRowid(sqlite: Sqlite, table: TableShape): Steps {
  const end = lastRowid(sqlite, table)
  if (end === undefined) return yield 'damaged'
  const select = `SELECT rowid AS id, ${sizeOfRow(table)} AS size FROM main.${table.name}
    WHERE rowid > ? AND rowid <= ? ORDER BY rowid LIMIT ${maxRows}`
  for (let done = 0; done < end; ) {
    const rows = unlessDamaged(() => sqlite.all<{ id: number; size: number }>(select, done, end))
    const last = rows ? (oneStepOf(rows).at(-1)?.id ?? end) : Math.min(end, done + probed)
    const finding = rows ? copyWhere(sqlite, table, 'rowid > ? AND rowid <= ?', done, last) : 'damaged'
    const next = rows?.map(({ id }) => id) ?? Array.from({ length: probed }, (_, index) => done + index + 1)
    if (finding === 'damaged') {
      for (const id of next.filter((each) => each <= last)) yield copyWhere(sqlite, table, 'rowid = ?', id)
    }
    done = last
    yield finding
  }
}

/** For a table whose key is a campaign and one more column. Past a damaged page, it goes on to the next campaign. */
function* byCampaign(sqlite: Sqlite, table: TableShape, campaign: Id): Steps {
  const [, column = ''] = table.key
  // Keys come and go as bytes, since libsql aborts on text that is not UTF-8.
  const key = `CAST(? AS ${table.types[column]})`
  const after = `campaign = ? AND ${column} > ${key}`
  const select = `SELECT CAST(${column} AS BLOB) AS bytes, ${sizeOfRow(table)} AS size FROM main.${table.name}
    WHERE ${after} ORDER BY ${column} LIMIT ${maxRows}`
  for (let done: Key = ''; ; ) {
    const rows = unlessDamaged(() => sqlite.all<{ bytes: ArrayBuffer; size: number }>(select, campaign, done))
    const bytes: ArrayBuffer | undefined = rows && oneStepOf(rows).at(-1)?.bytes
    if (!bytes) return yield rows ? 'sound' : 'damaged'
    yield copyWhere(sqlite, table, `${after} AND ${column} <= ${key}`, campaign, done, new Uint8Array(bytes))
    done = new Uint8Array(bytes)
  }
}

export function* copyRows(sqlite: Sqlite, table: TableShape, campaigns: readonly Id[]): Steps {
  if (table.hasRowid) yield* byRowid(sqlite, table)
  else for (const campaign of campaigns) yield* byCampaign(sqlite, table, campaign)
}
