// Looks into a backup without changing it.
import { isRecord } from '../../engine/data.ts'
import type { Id } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import type { CampaignInBackup, Losses } from '../../table/backups.ts'
import { uriOf, withDatabase } from '../database/files.ts'
import { migrations } from '../database/format.ts'
import type { Sqlite } from '../database/sqlite.ts'
import { summariesIn } from '../summaries.ts'
import { type Key, refuse } from '../words.ts'

/** The preference in which a backup lists what it could not read. */
export const lossesKey = 'lostFromBackup'

/** With this name, SQLite takes no lock on the file, and writes nothing beside it. */
export function readOnlyUri(file: string): string {
  return uriOf(file, 'mode=ro&immutable=1')
}

export function readingBackup<T>(file: string, read: () => T): T {
  try {
    return read()
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown
    throw new Refusal('refusal.badBackup' satisfies Key, { file, cause: (thrown as Error).message })
  }
}

export function checkFormat(sqlite: Sqlite, file: string): void {
  const format = sqlite.all<{ user_version: number }>('PRAGMA file.user_version')[0]?.user_version ?? 0
  if (format > migrations.length) refuse('newerFormat', { file, format, known: migrations.length })
}

function inBackup<T>(file: string, read: (sqlite: Sqlite) => T): T {
  return readingBackup(file, () =>
    withDatabase(readOnlyUri(file), (sqlite) => {
      checkFormat(sqlite, file)
      return read(sqlite)
    }),
  )
}

function preferenceIn(sqlite: Sqlite, key: string): unknown {
  const [row] = sqlite.all<{ json: string }>('SELECT json FROM preferences WHERE key = ?', key)
  return row && JSON.parse(row.json)
}

export function preferenceInBackup(file: string, key: string): unknown {
  return inBackup(file, (sqlite) => preferenceIn(sqlite, key))
}

/** Those of the bin too. Latest played first. */
export function campaignsInBackup(file: string): CampaignInBackup[] {
  return inBackup(file, (sqlite) => {
    const written = preferenceIn(sqlite, lossesKey)
    const losses = new Map(Object.entries(isRecord(written) ? written : {})) as Map<Id, Losses>
    return summariesIn(sqlite, 'ORDER BY played_at DESC').map((campaign) => ({
      ...campaign,
      ...(losses.has(campaign.id) && { losses: losses.get(campaign.id) as Losses }),
    }))
  })
}

/** It differs once any campaign has been played, added or deleted, whichever way the clock has moved. */
export function fingerprintOf(sqlite: Sqlite): string {
  return JSON.stringify(
    sqlite.all('SELECT id, played_at, deleted_at FROM campaigns NOT INDEXED WHERE played_at >= 0 ORDER BY id'),
  )
}

/** Nothing, if the backup cannot be read. */
export function fingerprintOfBackup(file: string): string | undefined {
  try {
    return inBackup(file, fingerprintOf)
  } catch {
    return undefined
  }
}
