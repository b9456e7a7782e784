import { isRecord } from '../engine/data.ts'
import type { Id } from '../engine/state.ts'
import type { CampaignSummary } from '../table/routes.ts'
import { unlessDamaged } from './database/faults.ts'
import { asBytes, recordOf } from './database/json.ts'
import type { Sqlite } from './database/sqlite.ts'

/** The `played_at` of a campaign that is being imported, brought back or erased. A start removes any that is left. */
export const unfinished = -1

/** Stands for a name that cannot be read. */
export const lostName = '?'

/** A campaign is listed by its entity `campaign`: one that is being imported or erased has none. */
function namesOf(sqlite: Sqlite, id: Id): string[] {
  const from = (source: string): { bytes: ArrayBuffer }[] | undefined =>
    unlessDamaged(() => sqlite.all(`SELECT ${asBytes} FROM ${source} WHERE campaign = ? AND key = 'campaign'`, id))
  const records = (from('entities') ?? from('entities NOT INDEXED'))?.map(({ bytes }) => recordOf(bytes)) ?? [null]
  return records.map((campaign) => (isRecord(campaign) && typeof campaign.name === 'string' ? campaign.name : lostName))
}

/** Each name is read apart, so that a damaged one hides no other campaign. */
export function summariesIn(sqlite: Sqlite, clause: string, ...values: string[]): CampaignSummary[] {
  const from = (source: string): { id: Id; game: string; played_at: number }[] =>
    sqlite.all(`SELECT id, game, played_at FROM ${source} ${clause}`, ...values)
  return (unlessDamaged(() => from('campaigns')) ?? from('campaigns NOT INDEXED')).flatMap(({ id, game, played_at }) =>
    namesOf(sqlite, id).map((name) => ({ id, name, game, playedAt: played_at })),
  )
}
