import type { Character } from '../../../engine/state.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import type { Action } from '../../core/forms/actions.ts'
import { field, sorted } from '../../core/forms/fields.ts'
import type { TableClient } from '../../core/table.ts'
import type { Translator } from '../../words.ts'
import { correct } from './sheet/corrections.ts'

/** Gives someone the figures of a template or a creature, or a blank sheet to fill in. */
export function giveFigures(
  table: TableClient,
  t: Translator,
  { id: who, name, figureless }: Character,
): Action<{ model?: string }> {
  const models = listsOf(table.game)
    .filter(({ sheetOf }) => sheetOf)
    .flatMap((list) =>
      list.offered(table).map(([id, entry]) => ({
        value: `${list.kind}/${id}`,
        label: t(list.label(table, id)),
        sheet: () => list.sheetOf?.(entry),
      })),
    )
  return {
    pane: 'sheet',
    label: t(figureless ? 'ui.figures' : 'ui.figures.replace'),
    help: t('ui.figures.help', { name }),
    fields: [field.choice('model', t('ui.add.template'), sorted(t, models), { none: t('ui.figures.blank') })],
    async command({ model }, send) {
      const sheet = models.find(({ value }) => value === model)?.sheet()
      const isDone = await send('setFigures', { who, sheet: { ...sheet } })
      if (isDone && !sheet) correct(table.place, who)
      return isDone
    },
  }
}
