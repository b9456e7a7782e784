import { type Id, roles } from '../../engine/state.ts'
import type { Translator } from '../../engine/translate.ts'
import { tableLists } from '../../table/lists.ts'
import type { Figure } from '../../table/protocol.ts'
import { type Action, type Choice, entryChoices } from './actions.ts'
import type { Seated } from './table.ts'

/** The players' characters first. The hidden come last, in brackets, since naming one may reveal them. */
export function everyone(
  table: Pick<Seated, 'figures' | 'character'>,
  isWanted: (id: Id) => boolean = () => true,
): Choice<Id>[] {
  const isHidden = (id: Id): boolean => table.character(id)?.hidden === true
  const rank = ({ id, role }: Figure): number => (isHidden(id) ? roles.length : roles.indexOf(role))
  return table.figures
    .filter(({ id }) => isWanted(id))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, name }) => ({ value: id, label: isHidden(id) ? `(${name})` : name }))
}

/** What the GM's own rules add to a game's actions. */
export function houseActions(table: Seated, t: Translator, focus: Id | undefined): Action[] {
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
