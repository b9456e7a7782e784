// Removes a campaign in steps small enough for a disk that has almost no room left.

import type { Id } from '../../engine/state.ts'
import { isDamage } from '../database/faults.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { unfinished } from '../summaries.ts'
import {
  maxRows,
  oneStepOf,
  type Pause,
  pragma,
  sizeOfRow,
  type TableShape,
  tablesOf,
  withoutForeignKeys,
} from './steps.ts'

/** How many free pages one step gives back to the disk. */
const pagesGivenBack = 200

/** From then on nothing lists the campaign. If the server stops midway, its next start clears it like a broken import. */
function hide(sqlite: Sqlite, id: Id): void {
  sqlite.transaction(() => {
    sqlite.run(`DELETE FROM entities WHERE campaign = ? AND key = 'campaign'`, id)
    sqlite.run('UPDATE campaigns SET played_at = ? WHERE id = ?', unfinished, id)
  })
}

/** False once none is left. */
function removeSome(sqlite: Sqlite, table: TableShape, id: Id): boolean {
  const key = table.hasRowid ? 'rowid' : table.key.join()
  const some = (columns: string): string => `SELECT ${columns} FROM main.${table.name} WHERE campaign = ? LIMIT ?`
  const count = oneStepOf(sqlite.all<{ size: number }>(some(`${sizeOfRow(table)} AS size`), id, maxRows)).length
  if (count > 0) sqlite.run(`DELETE FROM main.${table.name} WHERE (${key}) IN (${some(key)})`, id, count)
  return count > 0
}

/** All that a campaign has. It yields between two writes. */
export function* removeRows(sqlite: Sqlite, id: Id): Generator<void> {
  for (const table of tablesOf(sqlite).filter(({ types }) => 'campaign' in types))
    while (removeSome(sqlite, table, id)) yield
  sqlite.run('DELETE FROM campaigns WHERE id = ?', id)
}

async function giveBack(sqlite: Sqlite, pause: Pause): Promise<void> {
  // A file of the first release cannot shrink. It is replaced afterwards, if there is room.
  while (pragma(sqlite, 'main.auto_vacuum') > 0 && pragma(sqlite, 'main.freelist_count') > 0) {
    sqlite.transaction(() => sqlite.all(`PRAGMA main.incremental_vacuum(${pagesGivenBack})`))
    await pause()
  }
  sqlite.all('PRAGMA main.wal_checkpoint(TRUNCATE)')
}

/** Overwrites the campaign's rows, and shrinks the file. Damaged rows cannot be: they are left with no owner. */
export async function eraseCampaign(sqlite: Sqlite, id: Id, pause: Pause): Promise<void> {
  sqlite.script('PRAGMA main.secure_delete = ON')
  try {
    hide(sqlite, id)
    for (const _ of removeRows(sqlite, id)) {
      // So that the write-ahead log is used again from its start, and does not grow.
      sqlite.all('PRAGMA main.wal_checkpoint')
      await pause()
    }
    await giveBack(sqlite, pause)
  } catch (thrown) {
    if (!isDamage(thrown)) throw thrown
    sqlite.run('DELETE FROM tokens WHERE campaign = ?', id)
    withoutForeignKeys(sqlite, () => sqlite.run('DELETE FROM campaigns WHERE id = ?', id))
  } finally {
    sqlite.script('PRAGMA main.secure_delete = FAST')
  }
}
