import { areEnemies, wouldTend } from '../../../engine/rules/roles.ts'
import type { Id, Role } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { belongingLabel } from '../../../games/sans-des/gear/gear.ts'
import { armInHand, type Profile } from '../../../games/sans-des/sheet/profile.ts'
import { type Choice, type Field, field } from '../../core/forms/fields.ts'
import type { Table } from './table.ts'
import type { Translator } from './words.ts'

export function targetField(t: Translator, options: Choice[], value?: Id): Field<'target'> {
  return field.target(t('san.target'), options, value)
}

/** The players' characters are ticked. */
export function playersField(table: Table, t: Translator, options: Choice<Id>[]): Field<'party'> {
  const players = options.map(({ value }) => value).filter((id) => table.characterView(id)?.role === 'player')
  return field.party(t, options, players)
}

export function circumstancesField(t: Translator, value = 0): Field<'modifier'> {
  return field.number('modifier', t('san.modifier'), { value, min: -100, max: 100 })
}

export function weaponField(
  table: Table,
  t: Translator,
  profile: Profile,
  value = armInHand(profile).id,
): Field<'weapon'> {
  const options = profile.arms.map(({ id, entry, belonging }) => ({
    value: id,
    label: `${t(belongingLabel(table, belonging))} ${signed(entry.bonus)}`,
  }))
  return field.choice('weapon', t('field.inHand'), options, { value })
}

/** The first of these who is in the other camp. */
export function enemyAmong(table: Table, options: Choice<Id>[], self: { role: Role }): Id | undefined {
  return options.find(({ value }) => areEnemies(self, table.characterView(value)))?.value
}

/** The first of these who is in the same camp. */
export function friendAmong(table: Table, options: Choice<Id>[], self: { role: Role }): Id | undefined {
  return options.find(({ value }) => wouldTend(self, table.characterView(value)))?.value
}
