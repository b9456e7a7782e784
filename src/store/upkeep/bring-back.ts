// Adds one campaign of a backup beside those that are there.

import type { Id } from '../../engine/state.ts'
import type { CampaignInBackup } from '../../table/backups.ts'
import { readOnlyUri } from '../backups/contents.ts'
import { isDamage } from '../database/faults.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { unfinished } from '../summaries.ts'
import { refuse } from '../words.ts'
import { maxRows, oneStepOf, type Pause, sizeOfRow, type TableShape, tablesOf } from './steps.ts'

/** As in an export, no token comes: some may have been revoked since. Receipts are of use only with them. */
const orderOfTables = { entities: 'position', amendments: 'position', entries: 'seq', pictures: 'rowid' }

function* copyTable(sqlite: Sqlite, table: TableShape, from: Id, to: Id): Generator<number> {
  const order = orderOfTables[table.name as keyof typeof orderOfTables]
  // An entity's position is unique across campaigns, so it takes a new one.
  const columns = Object.keys(table.types).filter(
    (column) => column !== 'campaign' && !(table.name === 'entities' && column === 'position'),
  )
  const unlisted = table.name === 'entities' ? `AND key != 'campaign'` : ''
  const rows = `FROM old.${table.name} WHERE campaign = ?1 AND ${order} > ?2 ${unlisted}`
  const select = `SELECT ${order} AS place, ${sizeOfRow(table)} AS size ${rows} ORDER BY ${order} LIMIT ${maxRows}`
  const insert = `INSERT INTO main.${table.name} (campaign, ${columns})
    SELECT ?4, ${columns} ${rows} AND ${order} <= ?3 ORDER BY ${order}`
  for (let done = 0; ; ) {
    const taken = oneStepOf(sqlite.all<{ place: number; size: number }>(select, from, done))
    const last = taken.at(-1)?.place
    if (last === undefined) return
    sqlite.run(insert, from, done, last, to)
    done = last
    yield taken.length
  }
}

/** Until the last write it is listed nowhere, like an import that is under way. */
export async function bringBack(
  sqlite: Sqlite,
  file: string,
  from: CampaignInBackup,
  to: { id: Id; name: string },
  pause: Pause,
): Promise<void> {
  sqlite.run('ATTACH ? AS old', readOnlyUri(file))
  try {
    const tables = tablesOf(sqlite, 'old').filter(({ name }) => name in orderOfTables)
    const countOf = ({ name }: TableShape): number =>
      sqlite.all<{ rows: number }>(`SELECT count(*) AS rows FROM old.${name} WHERE campaign = ?`, from.id)[0]?.rows ?? 0
    const total = tables.reduce((sum, table) => sum + countOf(table), 0)
    let done = 0
    sqlite.run('INSERT INTO main.campaigns (id, game, played_at) VALUES (?, ?, ?)', to.id, from.game, unfinished)
    for (const table of tables) {
      for (const rows of copyTable(sqlite, table, from.id, to.id)) {
        done += rows
        await pause(done / total)
      }
    }
    sqlite.transaction(() => {
      const named = `INSERT INTO main.entities (campaign, key, json)
        SELECT ?, key, json_set(iif(json_valid(json), json, '{}'), '$.name', ?, '$.game', ?)
        FROM old.entities WHERE campaign = ? AND key = 'campaign'`
      sqlite.run(named, to.id, to.name, from.game, from.id)
      sqlite.run('UPDATE main.campaigns SET played_at = ? WHERE id = ?', from.playedAt, to.id)
    })
  } catch (thrown) {
    if (isDamage(thrown)) refuse('bringBackDamaged', { file })
    throw thrown
  } finally {
    sqlite.script('DETACH old')
  }
}
