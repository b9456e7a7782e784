import type { Label } from '../../../engine/words/label.ts'
import type { commands } from '../../../games/terres-indecises/commands/index.ts'
import type { Draft } from '../../../games/terres-indecises/creation/creation.ts'
import type { Look } from '../../../games/terres-indecises/sheet/derived.ts'
import { isConscious } from '../../../games/terres-indecises/sheet/sheet.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/types.ts'
import type { ActionOf } from '../../core/actions.ts'
import type { CommandArgs } from '../../core/commands.ts'
import type { Values } from '../../core/fields.ts'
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
