import type { Id } from '../../../engine/state.ts'
import { roughly } from '../../../engine/time/calendar.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { commands } from '../../../games/reve-de-dragon/commands/index.ts'
import type { Draft } from '../../../games/reve-de-dragon/creation/draft.ts'
import type { Look } from '../../../games/reve-de-dragon/sheet/look.ts'
import type { Person } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import { calendar, MINUTE, ROUND } from '../../../games/reve-de-dragon/time/calendar.ts'
import type { ReveDeDragon } from '../../../games/reve-de-dragon/types.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { ActionOf } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { type Key, word } from './words.ts'

export interface Types extends ReveDeDragon {
  look: Look
  draft: Draft
  commands: typeof commands
  key: Key
}

export type Table = TableClient<Types>
export type Args = CommandArgs<Types>
export type Action<V = Values> = ActionOf<Types, V>

export const useGame = useTable<Types>

/** The living, creatures aside, whose sheet this seat may read. */
export function peopleOf(table: Table): Person[] {
  return table.characters.filter((each): each is Person => each.kind === 'person' && !each.dead)
}

/** The high dreamers for whom this seat acts. */
export function dreamersOf(table: Table): Person[] {
  return peopleOf(table).filter(({ id, highDreamer }) => highDreamer && table.controls(id))
}

export function focusedDreamer(table: Table, focus: Id | undefined): Person | undefined {
  const dreamers = dreamersOf(table)
  return dreamers.find(({ id }) => id === focus) ?? dreamers[0]
}

/** In rounds while they are worth counting. */
export function waitFor({ clock }: Table, time: number): Label {
  const wait = Math.max(ROUND, time - clock.now)
  return wait < 3 * MINUTE ? word('unit.round', { count: Math.ceil(wait / ROUND) }) : roughly(calendar, wait)
}
