import type { Id } from '../../../engine/state.ts'
import { duration } from '../../../engine/time/calendar.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { commands } from '../../../games/lyonesse/commands/index.ts'
import type { Draft } from '../../../games/lyonesse/creation/creation.ts'
import type { Fight } from '../../../games/lyonesse/fight/state.ts'
import type { Look } from '../../../games/lyonesse/sheet/look.ts'
import { calendar, DAY, HOUR, MINUTE } from '../../../games/lyonesse/time/calendar.ts'
import type { Lyonesse } from '../../../games/lyonesse/types.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { ActionOf } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import type { Key } from './words.ts'

export interface Types extends Lyonesse {
  look: Look
  draft: Draft
  commands: typeof commands
  key: Key
}

export type Table = TableClient<Types>
export type Args = CommandArgs<Types>
export type Action<V = Values> = ActionOf<Types, V>

export const useGame = useTable<Types>

/** The weapon that anyone can see them fight with. */
export function weaponOf(table: Table, who: Id): Id | null {
  return table.characterView(who)?.look.weapon ?? null
}

/** Rounded up, so that advancing the clock by what is shown gets there. */
export function timeUntil({ clock }: Table, time: number): Label {
  const left = Math.max(0, time - clock.now)
  const step = left > 3 * DAY ? DAY : left > HOUR ? HOUR : left > 5 * MINUTE ? MINUTE : 0
  const unit = calendar.units.find(({ seconds }) => seconds === step)
  if (!unit) return duration(calendar, left)
  return duration({ units: [unit] }, Math.ceil(left / unit.seconds) * unit.seconds)
}

/** A round that waits for real dice has changed nothing yet, but it is too late to declare. */
export function isDeclaring({ pendings }: Table, { phase, fighters }: Fight): boolean {
  const isOurs = ({ who }: { who?: Id | null | undefined }): boolean => who != null && Object.hasOwn(fighters, who)
  const isRolling = pendings.some(
    ({ events, prompts }) => events[0]?.type === 'roundBegins' && [...events, ...prompts].some(isOurs),
  )
  return phase === 'declarations' && !isRolling
}
