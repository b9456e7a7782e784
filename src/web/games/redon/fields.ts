import type { ContentList } from '../../../engine/rules/content.ts'
import { nameOf } from '../../../games/redon/gear/gear.ts'
import type { Belonging, Character } from '../../../games/redon/sheet/sheet.ts'
import type { Context } from '../../../games/redon/types.ts'
import { type Choice, entryChoices, type Field, field, sorted } from '../../core/fields.ts'
import { living } from '../../core/people.ts'
import type { Table } from './table.ts'
import type { Translator } from './words.ts'

export function entriesOf(
  context: Context,
  t: Translator,
  list: ContentList,
  ids?: readonly string[],
): Choice<string>[] {
  return sorted(
    t,
    ids?.map((value) => ({ value, label: t(list.label(context, value)) })) ?? entryChoices(t, context, list),
  )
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

export function companyOf(table: Table): Character[] {
  return table.characters.filter(({ role, dead }) => role !== 'foe' && !dead)
}

export function companyField(
  table: Table,
  t: Translator,
  ticked = companyOf(table).map(({ id }) => id),
): Field<'party'> {
  return field.party(t, living(table), ticked)
}

export function circumstancesField(t: Translator): Field<'modifier'> {
  return field.modifier('modifier', t('red.circumstances'))
}
