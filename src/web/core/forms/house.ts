import type { Id } from '../../../engine/state.ts'
import { tableLists } from '../../../table/campaign/lists/lists.ts'
import type { Translator } from '../../words.ts'
import { everyone } from '../people.ts'
import type { TableClient } from '../table.ts'
import type { Action } from './actions.ts'
import { entryChoices, field } from './fields.ts'

/** What the GM's own rules add to a game's actions. */
export function houseActions(table: TableClient, t: Translator, focus: Id | undefined): Action[] {
  const lists = tableLists(table.game)
  const [conditions, tables] = [entryChoices(t, table, lists.conditions), entryChoices(t, table, lists.tables)]
  const apply: Action = {
    id: 'applyCondition',
    pane: 'sheet',
    gm: true,
    label: t('ui.house.apply'),
    fields: [
      field.choice('condition', t('ui.house.condition'), conditions),
      field.party(t, everyone(table), focus ? [focus] : []),
    ],
  }
  const draws = tables.map(
    ({ value, label }): Action => ({
      id: 'drawFromTable',
      pane: 'party',
      gm: true,
      label: t('ui.house.draw', { table: label }),
      submit: t('ui.house.roll'),
      args: { table: value },
      fields: [field.flag('secret', t('ui.house.secret'))],
    }),
  )
  return conditions.length > 0 ? [apply, ...draws] : draws
}
