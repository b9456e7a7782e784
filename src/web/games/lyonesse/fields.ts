import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import { figure, type Translator } from '../../../engine/words/translate.ts'
import { elementary } from '../../../games/lyonesse/checks/checks.ts'
import { type Helped, maxPoints, resourceOf } from '../../../games/lyonesse/checks/resources.ts'
import { aptitudes, resources } from '../../../games/lyonesse/content/aptitudes.ts'
import type { Look } from '../../../games/lyonesse/gear/hands.ts'
import { aptitudeName, rated } from '../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName } from '../../../games/lyonesse/sheet/ladder.ts'
import type { Character } from '../../../games/lyonesse/sheet/sheet.ts'
import type { Context } from '../../../games/lyonesse/types.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import { type Choice, entryChoices, type Field, type Values } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import type { Table } from './table.ts'

export function entriesWhere<T extends ContentEntry>(
  t: Translator,
  context: Context,
  list: ContentList<T>,
  isWanted: (entry: T, id: Id) => boolean,
): Choice<string>[] {
  return entryChoices(t, context, list).filter(({ value }) => isWanted(list.get(context, value) as T, value))
}

/** With an asterisk on what is our invention. */
export function markedName(context: Context, t: Translator, list: typeof aptitudes | typeof resources, id: Id): string {
  return t(list.label(context, id)) + (list.get(context, id)?.placeholder ? '*' : '')
}

export function upTo(most: number): Choice<number>[] {
  return Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }))
}

export function peopleChoices(
  table: Table,
  isWanted: (seen: CharacterView<Look>) => boolean = () => true,
): Choice<Id>[] {
  return everyone(table, (id) => {
    const seen = table.characterView(id)
    return seen !== undefined && seen.look.status !== 'dead' && isWanted(seen)
  })
}

export function whoField(table: Table, t: Translator, value: Id | undefined): Field {
  return { kind: 'choice', name: 'who', label: t('ui.who'), options: peopleChoices(table), value, spread: true }
}

export function aptitudeField(table: Table, t: Translator, character: Character | undefined, value: Id): Field {
  const options = [...new Set([...aptitudes.offered(table).map(([id]) => id), value])].map((id) => {
    const name = t(aptitudeName(table, id))
    return { value: id, label: character ? `${name} · ${t(dieName(table, rated(table, character, id).rank))}` : name }
  })
  return { kind: 'choice', name: 'aptitude', label: t('lyo.aptitude'), options, value }
}

/** LYO-04: the scale, then the figures that other rules use, then any other. */
export function difficultyFields(table: Table, t: Translator, values: Values, value = 2): Field[] {
  const lowest = elementary(table)
  const usual = [-1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12].filter((each) => each >= lowest)
  const options = [
    ...usual.map((each) => ({ value: each, label: figure(each) })),
    { value: 'other', label: t('lyo.other') },
  ]
  const hint = t('lyo.difficulty.hint', { lowest: figure(lowest) })
  const scale: Field = { kind: 'choice', name: 'scale', label: t('lyo.difficulty'), hint, options, value, spread: true }
  if (values.scale !== 'other') return [scale]
  return [
    scale,
    { kind: 'number', name: 'difficulty', label: t('lyo.difficulty.other'), value: 16, min: -100, max: 1000 },
  ]
}

/** The values of a form that has these fields, as a command takes them. */
export function withDifficulty({ scale, ...values }: Values): Values {
  return scale === 'other' ? values : { ...values, difficulty: scale }
}

export function modifierField(t: Translator, name = 'modifier', label = t('modifier.circumstances')): Field {
  return { kind: 'number', name, label, value: 0, min: -30, max: 30, signed: true }
}

/** Nothing when the roll can take none. */
export function pointsField(table: Table, t: Translator, character: Character, roll: Helped | undefined): Field[] {
  const most = roll ? maxPoints(table, character, roll) : 0
  if (!roll || most === 0) return []
  const resource = resources.label(table, resourceOf(table, roll))
  const label = t('lyo.points', { resource, pool: character.pool })
  return [{ kind: 'choice', name: 'points', label, options: upTo(most) }]
}
