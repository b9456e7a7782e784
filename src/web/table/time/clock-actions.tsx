import type { Action } from '../../core/actions.ts'
import type { TableClient } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import { amountOf, dateIn, type Unit, unitFields, unitName } from '../../core/units.ts'
import type { Translator } from '../../words.ts'

function unitsOf({ game }: TableClient, t: Translator): Unit[] {
  return game.time.units.map(({ id, seconds }) => ({ name: id, label: unitName(t, 'unit', id), size: seconds }))
}

/** Sends the command that lets so many seconds pass. */
export type Advance = (seconds: number) => Promise<boolean>

export function passTime(
  table: TableClient,
  t: Translator,
  advance: Advance = (seconds) => table.send('advance', { seconds }),
): Action {
  const units = unitsOf(table, t)
  return {
    pane: 'time',
    label: t('ui.time.pass'),
    fields: unitFields(units),
    command: (values) => advance(amountOf(units, values)),
  }
}

export function setClock(table: TableClient, t: Translator): Action {
  const { game, screens, clock } = table
  const date = screens.date?.(forGame(t)) ?? dateIn(unitsOf(table, t))
  return {
    pane: 'time',
    label: t('ui.time.set'),
    help: t('ui.time.set.help'),
    fields: date.fields(clock.now),
    command: (values, send) => send('setClock', { time: date.time(values) }),
    preview: (values) => date.time(values) >= 0 && <p className="lead">{t(game.time.date(date.time(values)))}</p>,
  }
}
