import type { Label } from '../../../engine/label.ts'
import type { Translator } from '../../../engine/translate.ts'
import type { Look } from '../../../games/terres-indecises/profile.ts'
import type { TerresIndecises } from '../../../games/terres-indecises/shape.ts'
import { isConscious } from '../../../games/terres-indecises/sheet.ts'
import type { Figure } from '../../../table/protocol.ts'
import type { Choice } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { type Seated, useTable } from '../../core/table.ts'

export type Table = Seated<TerresIndecises, Look>

export const useGame = useTable<TerresIndecises, Look>

export function isOut(look: Look): boolean {
  return !isConscious(look)
}

export function named(figures: readonly Pick<Figure, 'id' | 'name'>[]): Choice<string>[] {
  return figures.map(({ id, name }) => ({ value: id, label: name }))
}

export function living(table: Table): Choice<string>[] {
  return everyone(table, (id) => !table.figure(id)?.look.dead)
}

/** The phrases that describe a thing, on one line. */
export function inLine(t: Translator, phrases: readonly Label[]): string {
  return phrases.map((phrase) => t(phrase)).join(' · ')
}
