import type { Label } from '../../../engine/label.ts'
import type { Id } from '../../../engine/state.ts'
import { duration } from '../../../engine/time.ts'
import { calendar, DAY, HOUR } from '../../../games/lyonesse/calendar.ts'
import type { Fight, Fighter } from '../../../games/lyonesse/fight/state.ts'
import type { Look } from '../../../games/lyonesse/hands.ts'
import type { Lyonesse } from '../../../games/lyonesse/shape.ts'
import { type Seated, useTable } from '../../core/table.ts'

export type Table = Seated<Lyonesse, Look>

export const useGame = useTable<Lyonesse, Look>

export function isOut({ status }: Look): boolean {
  return status !== 'active'
}

export function nameOf(table: Table, id: Id): string {
  return table.figure(id)?.name ?? ''
}

/** Rounded up, so that advancing the clock by what is shown gets there. */
export function timeUntil({ clock }: Table, time: number): Label {
  const left = Math.max(0, time - clock.now)
  const unit = calendar.units.find(({ seconds }) => seconds === (left > 3 * DAY ? DAY : left > HOUR ? HOUR : 0))
  if (!unit) return duration(calendar, left)
  return duration({ units: [unit] }, Math.ceil(left / unit.seconds) * unit.seconds)
}

export function stands(table: Table, { id, fled }: Fighter): boolean {
  return !fled && table.figure(id)?.look.status === 'active'
}

/** The players' fighters who have yet to say what they do. */
export function undeclared(table: Table, fight: Fight): Id[] {
  if (fight.phase !== 'declarations') return []
  return Object.values(fight.fighters)
    .filter((fighter) => !fighter.declared && stands(table, fighter) && table.holder(fighter.id))
    .map(({ id }) => id)
}
