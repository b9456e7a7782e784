import { DAY, HOUR, MINUTE, YEAR } from '../../../../games/lyonesse/time/calendar.ts'
import type { Field } from '../../../core/actions.ts'
import type { Screens } from '../../../core/screens.ts'

const units = [
  { name: 'year', seconds: YEAR, first: 1, within: Infinity },
  { name: 'day', seconds: DAY, first: 1, within: YEAR },
  { name: 'hour', seconds: HOUR, first: 0, within: DAY },
  { name: 'minute', seconds: MINUTE, first: 0, within: HOUR },
]

export const date: Screens['date'] = {
  fields: (time, t) =>
    units.map(
      ({ name, seconds, first, within }): Field => ({
        ...{ kind: 'number', name, label: t(`lyo.date.${name}`), min: first },
        value: Math.floor((time % within) / seconds) + first,
      }),
    ),
  time: (values) =>
    units.reduce((time, { name, seconds, first }) => time + (Number(values[name] ?? first) - first) * seconds, 0),
}
