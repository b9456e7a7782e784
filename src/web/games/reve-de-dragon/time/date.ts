import { DAY, dayOf, HOUR, hourOf, MINUTE, MONTH, signs, YEAR } from '../../../../games/reve-de-dragon/time/calendar.ts'
import type { Screens } from '../../../core/screens.ts'

export const date: Screens['date'] = {
  fields(time, t) {
    const options = signs.map((sign, value) => ({ value, label: t(`sign.${sign}`) }))
    return [
      { kind: 'choice', name: 'month', label: t('rdd.month'), options, value: Math.floor(time / MONTH) % 12 },
      { kind: 'number', name: 'day', label: t('rdd.day'), min: 1, max: 28, value: (dayOf(time) % 28) + 1 },
      { kind: 'choice', name: 'hour', label: t('rdd.hour'), options, value: hourOf(time) },
      {
        kind: 'number',
        name: 'minute',
        label: t('rdd.unit.minute'),
        min: 0,
        max: 119,
        value: Math.floor((time % HOUR) / MINUTE),
      },
      { kind: 'number', name: 'year', label: t('rdd.year'), min: 1, value: Math.floor(time / YEAR) + 1 },
    ]
  },
  time: ({ year = 1, month, day = 1, hour, minute = 0 }) =>
    (Number(year) - 1) * YEAR +
    Number(month) * MONTH +
    (Number(day) - 1) * DAY +
    Number(hour) * HOUR +
    Number(minute) * MINUTE,
}
