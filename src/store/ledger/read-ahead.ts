// Reading and checking ten years of sheets and pages takes most of a second. It is done before the campaign is opened,
// an entity at a time, so that other tables play meanwhile.

import type { Game } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { checkAhead } from '../../table/campaign/opening.ts'
import { unlessDamaged } from '../database/faults.ts'
import { recordFrom } from '../database/json.ts'
import type { Sqlite } from '../database/sqlite.ts'

/** A campaign's entities as their rows have them, before the amendments. They hold until it is next written to. */
export type RowsAhead = [key: string, value: unknown][]

/** Nothing, if it meets damage: the opening then reads around it. */
export async function readAhead(
  sqlite: Sqlite,
  game: Game,
  campaign: Id,
  pause: () => Promise<void> | undefined,
): Promise<RowsAhead | undefined> {
  const keys = unlessDamaged(() =>
    sqlite.all<{ key: string }>('SELECT key FROM entities WHERE campaign = ? ORDER BY position', campaign),
  )
  const rows: RowsAhead = []
  for (const { key } of keys ?? []) {
    const value = recordFrom(sqlite, 'entities WHERE campaign = ? AND key = ?', campaign, key)
    if (value === undefined) return undefined
    checkAhead(game, key, value)
    rows.push([key, value])
    await pause()
  }
  return keys && rows
}
