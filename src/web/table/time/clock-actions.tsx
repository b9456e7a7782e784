import type { Action } from '../../core/forms/actions.ts'
import { dateIn, type Unit, unitName } from '../../core/forms/units.ts'
import type { TableClient } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import type { Translator } from '../../words.ts'

export function unitsOf({ game }: TableClient, t: Translator): Unit[] {
  return game.time.units.map(({ id, seconds }) => ({ name: id, label: unitName(t, 'unit', id), size: seconds }))
}

export function setClock(table: TableClient, t: Translator): Action {
  const { game, screens, clock } = table
  // A date's days are counted from 1, and a span's from 0.
  const units = unitsOf(table, t).map((unit) => (unit.name === 'day' ? { ...unit, first: 1 } : unit))
  const date = screens.date?.(forGame(t)) ?? dateIn(units)
  return {
    pane: 'time',
    label: t('ui.time.set'),
    help: t('ui.time.set.help'),
    edits: true,
    fields: date.fields(clock.now),
    command: (values, send) => send('setClock', { time: date.time(values) }),
    preview: (values) => date.time(values) >= 0 && <p className="lead">{t(game.time.date(date.time(values)))}</p>,
  }
}
