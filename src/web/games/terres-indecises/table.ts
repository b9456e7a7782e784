import type { Label } from '../../../engine/words/label.ts'
import type { Translator } from '../../../engine/words/translate.ts'
import type { Look } from '../../../games/terres-indecises/sheet/profile.ts'
import { isConscious } from '../../../games/terres-indecises/sheet/sheet.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/types.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import type { Choice } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { type TableClient, useTable } from '../../core/table.ts'

export type Table = TableClient<TerresIndecises, Look>

export const useGame = useTable<TerresIndecises, Look>

export function isOut(look: Look): boolean {
  return !isConscious(look)
}

export function named(roster: readonly Pick<CharacterView, 'id' | 'name'>[]): Choice<string>[] {
  return roster.map(({ id, name }) => ({ value: id, label: name }))
}

export function living(table: Table): Choice<string>[] {
  return everyone(table, (id) => !table.characterView(id)?.look.dead)
}

/** The phrases that describe a thing, on one line. */
export function inLine(t: Translator, phrases: readonly Label[]): string {
  return phrases.map((phrase) => t(phrase)).join(' · ')
}
