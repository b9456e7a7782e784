import { Unreadable } from '../../table/journal/rebuild.ts'
import { unlessDamaged } from './faults.ts'
import type { Sqlite } from './sqlite.ts'

/** A `json` column, selected with this, is read by `recordOf`. libsql aborts on text that is not UTF-8. */
export const asBytes = 'CAST(json AS BLOB) AS bytes'

const decoder = new TextDecoder('utf-8', { fatal: true })

/** With a mark in place of each byte that is not UTF-8. */
export function textOf(bytes: ArrayBuffer): string {
  return new TextDecoder().decode(bytes)
}

export function recordOf(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(decoder.decode(bytes))
  } catch {
    return new Unreadable(textOf(bytes))
  }
}

/** The record of the first row `FROM` there. Nothing, if there is none or its page is damaged. */
export function recordFrom(sqlite: Sqlite, from: string, ...values: string[]): unknown {
  const [row] =
    unlessDamaged(() => sqlite.all<{ bytes: ArrayBuffer }>(`SELECT ${asBytes} FROM ${from}`, ...values)) ?? []
  return row && recordOf(row.bytes)
}
