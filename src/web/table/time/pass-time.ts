import { duration } from '../../../engine/time/calendar.ts'
import type { Action, Passage } from '../../core/forms/actions.ts'
import { amountOf, unitFields } from '../../core/forms/units.ts'
import type { TableClient } from '../../core/table.ts'
import type { Translator } from '../../words.ts'
import { unitsOf } from './clock-actions.tsx'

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
