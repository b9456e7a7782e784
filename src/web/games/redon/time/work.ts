import type { Id } from '../../../../engine/state.ts'
import { shareStretch } from '../../../../engine/time/timeline.ts'
import type { Passage } from '../../../core/forms/actions.ts'
import { partyOf } from '../fields.ts'
import { type Table, weatherOf } from '../table.ts'

/** Work done beside someone else's, whose time has already passed, puts nobody at risk. */
export function workTime(table: Table, worker: Id, seconds: number, patient?: Id): Passage {
  const isShared = shareStretch(structuredClone(weatherOf(table)), table.clock.now, worker, seconds)
  const party = [...partyOf(table).map(({ id }) => id), ...(patient ? [patient] : [])]
  return { seconds, party: isShared ? [] : party }
}
