import type { Id } from '../../engine/state.ts'
import type { Translator } from '../../engine/words/translate.ts'
import { tableLists } from '../../table/campaign/lists.ts'
import { type Action, entryChoices } from './actions.ts'
import { everyone } from './everyone.ts'
import type { TableClient } from './table.ts'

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
      { kind: 'choice', name: 'condition', label: t('ui.house.condition'), options: conditions },
      { kind: 'several', name: 'party', label: t('ui.who'), options: everyone(table), value: focus ? [focus] : [] },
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
      fields: [{ kind: 'flag', name: 'secret', label: t('ui.house.secret') }],
    }),
  )
  return conditions.length > 0 ? [apply, ...draws] : draws
}
