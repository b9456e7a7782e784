import type { Id } from '../../../engine/state.ts'
import { figure } from '../../../engine/words/translate.ts'
import { elementary } from '../../../games/lyonesse/checks/checks.ts'
import { type Helped, maxPoints, resourceOf } from '../../../games/lyonesse/checks/resources.ts'
import { aptitudes, resources } from '../../../games/lyonesse/content/aptitudes.ts'
import { rated } from '../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName } from '../../../games/lyonesse/sheet/ladder.ts'
import type { Character } from '../../../games/lyonesse/sheet/sheet.ts'
import type { Context } from '../../../games/lyonesse/types.ts'
import { type Choice, entryChoices, type Field, type FieldList, field } from '../../core/forms/fields.ts'
import type { Table } from './table.ts'
import type { Translator } from './words.ts'

/** With an asterisk on what is our invention. */
export function markedName(context: Context, t: Translator, list: typeof aptitudes | typeof resources, id: Id): string {
  return t(list.label(context, id)) + (list.get(context, id)?.placeholder ? '*' : '')
}

export function upTo(most: number): Choice<number>[] {
  return Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }))
}

export function aptitudeField(
  table: Table,
  t: Translator,
  character: Character | undefined,
  value: Id,
): Field<'aptitude'> {
  const options = entryChoices(t, table, aptitudes, [value]).map(({ value, label }) => ({
    value,
    label: character ? `${label} · ${t(dieName(table, rated(table, character, value).rank))}` : label,
  }))
  return field.choice('aptitude', t('lyo.aptitude'), options, { value })
}

export type Scaled = { scale: number | 'other'; difficulty?: number }

/** LYO-04: the scale, then the figures that other rules use, then any other. */
export function difficultyFields(
  table: Table,
  t: Translator,
  values: Partial<Scaled>,
  value = 2,
): FieldList<keyof Scaled> {
  const lowest = elementary(table)
  const usual = [-1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12].filter((each) => each >= lowest)
  const options = [
    ...usual.map((each) => ({ value: each, label: figure(each) })),
    { value: 'other', label: t('lyo.other') },
  ]
  const hint = t('lyo.difficulty.hint', { lowest: figure(lowest) })
  return [
    field.choice('scale', t('lyo.difficulty'), options, { hint, value, spread: true }),
    values.scale === 'other' &&
      field.number('difficulty', t('lyo.difficulty.other'), { value: 16, min: -100, max: 1000, signed: false }),
  ]
}

/** The values of a form that has these fields, as a command takes them. */
export function withDifficulty<V extends Scaled>({ scale, ...values }: V): Omit<V, 'scale'> {
  return scale === 'other' ? values : { ...values, difficulty: scale }
}

/** Nothing when the roll can take none. */
export function pointsField(
  table: Table,
  t: Translator,
  character: Character,
  roll: Helped | undefined,
  value?: number,
): Field<'points'>[] {
  const most = roll ? maxPoints(table, character, roll) : 0
  if (!roll || most === 0) return []
  const resource = resources.label(table, resourceOf(table, roll))
  const label = t('lyo.points', { resource, pool: character.pool })
  return [field.choice('points', label, upTo(most), { value })]
}

export function circumstancesField(t: Translator, value = 0): Field<'modifier'> {
  return field.modifier('modifier', t('modifier.circumstances'), { value })
}
