import type { Label } from '../../../engine/words/label.ts'
import type { commands } from '../../../games/terres-indecises/commands/index.ts'
import type { Draft } from '../../../games/terres-indecises/creation/creation.ts'
import type { Look } from '../../../games/terres-indecises/sheet/look.ts'
import { type Character, isConscious } from '../../../games/terres-indecises/sheet/sheet.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/types.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { ActionOf } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import type { Key, Translator } from './words.ts'

export interface Types extends TerresIndecises {
  look: Look
  draft: Draft
  commands: typeof commands
  key: Key
}

export type Table = TableClient<Types>
export type Args = CommandArgs<Types>
export type Action<V = Values> = ActionOf<Types, V>

export const useGame = useTable<Types>

export function isOut(look: Look): boolean {
  return !isConscious(look)
}

/** The phrases that describe a thing, on one line. */
export function inLine(t: Translator, phrases: readonly Label[]): string {
  return phrases.map((phrase) => t(phrase)).join(' · ')
}

/** IND-19 */
export function canAct(table: Table, character: Character): boolean {
  return hindrance(table, character) === undefined
}

/** IND-19: why they cannot spend an action now. */
export function hindrance(table: Table, character: Character): Key | undefined {
  const fight = table.fightOf(character.id)
  if (!isConscious(character)) return 'ind.why.unconscious'
  if (fight && fight.active !== character.id) return 'ind.why.turn'
  return fight?.fighters[character.id]?.actionPoints === 0 ? 'ind.why.points' : undefined
}
