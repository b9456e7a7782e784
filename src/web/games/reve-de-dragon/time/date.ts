import { DAY, dayOf, HOUR, hourOf, MINUTE, MONTH, signs, YEAR } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { field } from '../../../core/forms/fields.ts'
import type { DateForm } from '../../../core/screens.ts'
import type { Translator } from '../words.ts'

export const date = (t: Translator): DateForm => ({
  fields(time) {
    const options = signs.map((sign, value) => ({ value, label: t(`sign.${sign}`) }))
    return [
      field.choice('month', t('rdd.month'), options, { value: Math.floor(time / MONTH) % 12 }),
      field.number('day', t('rdd.day'), { min: 1, max: 28, value: (dayOf(time) % 28) + 1 }),
      field.choice('hour', t('rdd.hour'), options, { value: hourOf(time) }),
      field.number('minute', t('rdd.unit.minute'), { min: 0, max: 119, value: Math.floor((time % HOUR) / MINUTE) }),
      field.number('year', t('rdd.year'), { min: 1, value: Math.floor(time / YEAR) + 1 }),
    ]
  },
  time: ({ year = 1, month, day = 1, hour, minute = 0 }) =>
    (Number(year) - 1) * YEAR +
    Number(month) * MONTH +
    (Number(day) - 1) * DAY +
    Number(hour) * HOUR +
    Number(minute) * MINUTE,
})
