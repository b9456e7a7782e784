import type { Id } from '../../../../engine/state.ts'
import { shareStretch } from '../../../../engine/time/timeline.ts'
import type { Passage } from '../../../core/forms/actions.ts'
import type { Table } from '../table.ts'

/** The time that someone's work lets pass: none in a fight, or within the time that another's has just taken. */
export function workTime(table: Table, who: Id | undefined, seconds: number): Passage | undefined {
  if (who === undefined || table.fights.length > 0) return undefined
  const stretch = structuredClone(table.world.stretch ?? null)
  return shareStretch({ stretch }, table.clock.now, who, seconds) ? undefined : { seconds }
}
