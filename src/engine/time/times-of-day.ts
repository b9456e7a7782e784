// "Until dawn", "until dusk", or until an hour.
import { own } from '../data.ts'
import type { Calendar } from './calendar.ts'
import { DAY, HOUR, MINUTE } from './calendar.ts'

/** Ours, for a game whose rules have no night. */
const usualDaylight = { dawn: 6 * HOUR, dusk: 20 * HOUR }

export const twilights = ['dawn', 'dusk'] as const

function dayLength({ units }: Calendar): number {
  return units.find(({ id }) => id === 'day')?.seconds ?? DAY
}

/** The game's own names, or else `0:00` to `23:00`. */
export function hoursOf({ hours }: Calendar): readonly string[] {
  return hours ?? Array.from({ length: 24 }, (_, hour) => `${hour}:00`)
}

function sinceDayBegan(calendar: Calendar, name: string): number | undefined {
  const { daylight = usualDaylight, hours } = calendar
  const twilight = own(daylight, name)
  if (twilight !== undefined) return twilight
  if (hours) return hours.includes(name) ? (hours.indexOf(name) * dayLength(calendar)) / hours.length : undefined
  const [, hour, minute = 0] = /^([01]?\d|2[0-3])(?::([0-5]\d))?$/.exec(name) ?? []
  return hour === undefined ? undefined : Number(hour) * HOUR + Number(minute) * MINUTE
}

/** To the next such time, which is a whole day away if it is this very second. Nothing, for an unknown name. */
export function secondsUntil(calendar: Calendar, now: number, name: string): number | undefined {
  const [at, day] = [sinceDayBegan(calendar, name), dayLength(calendar)]
  return at === undefined ? undefined : (at - (now % day) + day) % day || day
}
