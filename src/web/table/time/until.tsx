import { hoursOf, secondsUntil } from '../../../engine/time/times-of-day.ts'
import type { Action } from '../../core/forms/actions.ts'
import { field } from '../../core/forms/fields.ts'
import type { TableClient } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import type { Translator } from '../../words.ts'
import type { Advance, Travellers } from './pass-time.ts'

/** A group that is ahead of the clock counts from its own hour. */
export function waitUntil({ game, clock }: TableClient, { ahead = 0 }: Travellers, name: string): number {
  return secondsUntil(game.time, clock.now + ahead, name) ?? 0
}

export function passUntil(
  table: TableClient,
  t: Translator,
  advance: Advance,
  travellers: Travellers,
): Action<{ hour: string }> {
  const { time } = table.game
  const wait = (hour = ''): number => waitUntil(table, travellers, hour)
  const hours = hoursOf(time)
    .map((value, hour) => ({
      value,
      label: time.hours ? capitalised(t({ key: `hour.${value}` })) : t('ui.time.oClock', { hour }),
    }))
    .sort((a, b) => wait(a.value) - wait(b.value))
  const now = table.clock.now + (travellers.ahead ?? 0)
  return {
    pane: 'time',
    label: t('ui.time.pass'),
    fields: [field.choice('hour', t('ui.time.hour'), hours, { spread: true })],
    preview: ({ hour }) => <p className="lead">{capitalised(t(time.date(now + wait(hour))))}</p>,
    takes: ({ hour }) => ({ ...travellers, seconds: wait(hour) }),
    command: ({ hour }) => advance(wait(hour)),
  }
}
