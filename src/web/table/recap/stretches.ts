import type { Id } from '../../../engine/state.ts'
import type { EntryView, LogPage } from '../../../table/protocol.ts'
import type { EveningHead } from '../../../table/views/heads.ts'
import { readBack } from '../../core/network/read-log.ts'
import type { TableClient } from '../../core/table.ts'
import { eveningsOf } from './evenings.ts'

/** `entry`, `round`, `fight` and `onwards` are reckoned from one entry of the log. */
export type Scope = 'post' | 'evening' | 'entry' | 'round' | 'fight' | 'onwards'

export interface Wanted {
  scope: Exclude<Scope, 'post'>
  entry: EntryView | undefined
  /** Without one, what came before the first. */
  evening: EveningHead | undefined
  asPlayers: boolean
  group: Id | undefined
}

function isPartOf({ scope, entry }: Wanted, other: EntryView): boolean {
  if (scope === 'entry' || scope === 'onwards') return other.id === entry?.id
  return other.fight?.id === entry?.fight?.id && (scope === 'fight' || other.fight?.round === entry?.fight?.round)
}

async function around(table: TableClient, wanted: Wanted): Promise<LogPage> {
  const isIn = (entry: EntryView): boolean => isPartOf(wanted, entry)
  // Stops reading once it is a good way past the first entry of the stretch.
  const { entries } = await readBack(table, {}, (read) => read.findIndex(isIn) >= 50)
  const first = entries.findIndex(isIn)
  const last = wanted.scope === 'onwards' ? entries.length : entries.findLastIndex(isIn)
  if (first < 0) return { entries: [], more: false }
  if (!wanted.asPlayers) return { entries: entries.slice(first, last + 1), more: false }
  return readBack(table, {
    after: entries[first - 1]?.id,
    before: entries[last + 1]?.id,
    asPlayers: true,
    group: wanted.group,
  })
}

export function entriesOf(table: TableClient, wanted: Wanted): Promise<LogPage> {
  const { scope, evening, asPlayers, group } = wanted
  if (scope !== 'evening') return around(table, wanted)
  const next = eveningsOf(table)[(evening?.rank ?? -1) + 1]
  return readBack(table, { after: evening?.id, before: next?.id, asPlayers, group })
}
