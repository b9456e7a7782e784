import { duration } from '../../../engine/rules/time.ts'
import type { Action, Passage } from '../../core/actions.ts'
import type { TableClient } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import { amountOf, dateIn, type Unit, unitFields, unitName } from '../../core/units.ts'
import type { Translator } from '../../words.ts'

function unitsOf({ game }: TableClient, t: Translator): Unit[] {
  return game.time.units.map(({ id, seconds }) => ({ name: id, label: unitName(t, 'unit', id), size: seconds }))
}

/** Sends the command that lets so many seconds pass. */
export type Advance = (seconds: number) => Promise<boolean>

/** A group's members, and its lead. */
export type Travellers = Pick<Passage, 'party' | 'ahead'>

export function passTime(
  table: TableClient,
  t: Translator,
  advance: Advance = (seconds) => table.send('advance', { seconds }),
  travellers: Travellers = {},
): Action {
  const units = unitsOf(table, t)
  const { time } = table.game
  const longest = time.longestAdvance - (travellers.ahead ?? 0)
  return {
    pane: 'time',
    label: t('ui.time.pass'),
    fields: unitFields(units),
    obstacle(values) {
      const seconds = amountOf(units, values)
      if (seconds > longest) return t('refusal.advanceTooLong', { limit: duration(time, longest) })
      return seconds > 0 ? undefined : t('ui.time.howLong')
    },
    takes: (values) => ({ ...travellers, seconds: amountOf(units, values) }),
    command: (values) => advance(amountOf(units, values)),
  }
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
