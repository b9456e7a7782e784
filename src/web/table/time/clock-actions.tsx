import type { Calendar } from '../../../engine/rules/time.ts'
import type { Translator } from '../../../engine/words/translate.ts'
import { type Action, type Field, unitName, type Values } from '../../core/actions.ts'
import type { TableClient } from '../../core/table.ts'

/** A count of each unit, which add up to these seconds. */
function unitFields({ units }: Calendar, t: Translator, seconds: number): Field[] {
  return units.map((unit, index) => ({
    kind: 'number',
    name: unit.id,
    label: unitName(t, `unit.${unit.id}`),
    min: 0,
    value: Math.floor((seconds % (units[index - 1]?.seconds ?? Infinity)) / unit.seconds),
  }))
}

function secondsOf({ units }: Calendar, values: Values): number {
  return Math.round(units.reduce((total, { id, seconds }) => total + Number(values[id] ?? 0) * seconds, 0))
}

/** `call` is given the chosen `seconds`. */
export function passTime({ game }: TableClient, t: Translator, call = { type: 'advance', args: {} }): Action {
  return {
    id: 'advance',
    pane: 'time',
    label: t('ui.time.pass'),
    fields: unitFields(game.time, t, 0),
    command: (values) => ({ type: call.type, args: { ...call.args, seconds: secondsOf(game.time, values) } }),
  }
}

export function setClock({ game, screens, clock }: TableClient, t: Translator): Action {
  const timeOf = (values: Values): number => screens.date?.time(values) ?? secondsOf(game.time, values)
  return {
    id: 'setClock',
    pane: 'time',
    label: t('ui.time.set'),
    help: t('ui.time.set.help'),
    fields: screens.date?.fields(clock.now, t) ?? unitFields(game.time, t, clock.now),
    command: (values) => ({ type: 'setClock', args: { time: timeOf(values) } }),
    preview: (values) => timeOf(values) >= 0 && <p className="lead">{t(game.time.date(timeOf(values)))}</p>,
  }
}
