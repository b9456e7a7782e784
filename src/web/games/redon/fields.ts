import type { CommandCall } from '../../../engine/play.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Translator } from '../../../engine/words/translate.ts'
import { nameOf } from '../../../games/redon/gear/gear.ts'
import type { Belonging, Character } from '../../../games/redon/sheet/sheet.ts'
import type { Context } from '../../../games/redon/types.ts'
import type { Choice, Field } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import type { Edit } from '../../parts/forms/editing.tsx'
import type { Table } from './table.ts'

type Maybe = Field | false | undefined

export function shown(...fields: Maybe[]): Field[] {
  return fields.filter((field) => field !== false && field !== undefined)
}

export function entriesOf(
  context: Context,
  t: Translator,
  list: ContentList,
  ids?: readonly string[],
): Choice<string>[] {
  return (ids ?? list.offered(context).map(([id]) => id))
    .map((value) => ({ value, label: t(list.label(context, value)) }))
    .sort((a, b) => a.label.localeCompare(b.label, t.language))
}

export function thingsOf(
  context: Context,
  t: Translator,
  character: Character,
  fits: (thing: Belonging) => boolean,
): Choice<string>[] {
  return Object.entries(character.belongings).flatMap(([value, thing]) =>
    fits(thing) ? [{ value, label: t(nameOf(context, thing)) }] : [],
  )
}

export function livingOf(table: Table): Choice<Id>[] {
  return everyone(table, (id) => table.characterView(id)?.look.health !== 'dead')
}

export function companyOf(table: Table): Character[] {
  return table.characters.filter(({ role, dead }) => role !== 'foe' && !dead)
}

export function partyField(table: Table, t: Translator, value = companyOf(table).map(({ id }) => id)): Field {
  return { kind: 'several', name: 'party', label: t('ui.who'), options: livingOf(table), value }
}

export function choiceField(
  name: string,
  label: string,
  options: Choice[],
  value?: string | number | null,
): Field & { kind: 'choice' } {
  return { kind: 'choice', name, label, options, value: value ?? undefined }
}

export function numberField(
  name: string,
  label: string,
  value: number | undefined,
  min: number,
  max: number,
): Field & { kind: 'number' } {
  return { kind: 'number', name, label, value, min, max, signed: min < 0 }
}

export function flagField(name: string, label: string, value = false): Field {
  return { kind: 'flag', name, label, value }
}

export function circumstancesField(t: Translator): Field {
  return numberField('modifier', t('red.circumstances'), 0, -30, 30)
}

export function edited(who: Id, ...edits: Edit[]): CommandCall {
  return { type: 'editCharacter', args: { who, edits } }
}
