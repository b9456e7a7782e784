import type { Id } from '../../../engine/state.ts'
import type { commands } from '../../../games/sans-des/commands/index.ts'
import type { Draft } from '../../../games/sans-des/creation/creation.ts'
import { type Combatant, lineupFrom } from '../../../games/sans-des/fight/lineup.ts'
import type { Fight } from '../../../games/sans-des/fight/state.ts'
import { isOut, type Look } from '../../../games/sans-des/sheet/look.ts'
import type { SansDes } from '../../../games/sans-des/types.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { ActionOf } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import type { Key } from './words.ts'

export interface Types extends SansDes {
  look: Look
  draft: Draft
  commands: typeof commands
  key: Key
}

export type Table = TableClient<Types>
export type Args = CommandArgs<Types>
export type Action<V = Values> = ActionOf<Types, V>

export const useGame = useTable<Types>

export { isOut }

/** The fighters that this seat knows of, by name. */
export function fightersSeen(table: Table, fight: Fight): CharacterView<Look>[] {
  return table.roster.filter(({ id }) => Object.hasOwn(fight.fighters, id))
}

export function enemiesSeen(table: Table, fight: Fight, who: Id): CharacterView<Look>[] {
  const side = fight.fighters[who]?.side
  return fightersSeen(table, fight).filter(({ id, look }) => fight.fighters[id]?.side !== side && !isOut(look))
}

/** The fighters whose sheets this seat may read, in the order they act. */
export function lineupSeen(table: Table, fight: Fight): Combatant[] {
  return lineupFrom(table, fight, table.characters)
}

export function knowsAll(table: Table, fight: Fight): boolean {
  return Object.keys(fight.fighters).every((id) => table.character(id))
}
