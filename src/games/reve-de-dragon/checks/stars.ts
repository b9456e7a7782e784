import { d, type Modifier } from '../../../engine/play.ts'
import type { Person } from '../sheet/sheet.ts'
import { dayName, dayOf, hourOf, type Sign, signs } from '../time/calendar.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { checkOf, rollCheck } from './checks.ts'
import { modifier } from './modifiers.ts'
import { isSuccess } from './resolution.ts'

const influences = [4, 0, 0, -2, 2, 0, -4, 0, 2, -2, 0, 0]

/** RDD-14, RDD-15 */
export function influenceOf(birthHour: Sign, astralNumber: number, hour: number): number {
  return influences[(signs.indexOf(birthHour) + astralNumber - hour + 12) % 12] ?? 0
}

/** RDD-15: drawn when first needed. */
export function astralNumber(play: Play, day: number): number {
  const spec = { by: null, for: 'astralNumber', rule: 'RDD-15', secret: true, automatic: true, minor: true }
  const { stars } = play.world
  stars[day] ??= play.roll(d(12), spec)
  return stars[day]
}

/** Listed even when it is 0, or its absence would tell the player so. */
export function starsOn(play: Play, person: Person): Modifier {
  const { now } = play.clock
  const influence = influenceOf(person.birthHour, astralNumber(play, dayOf(now)), hourOf(now))
  return { value: influence, label: word('modifier.stars'), rule: 'RDD-14', secret: true }
}

/** RDD-15. The astrologer is told a number either way, and cannot know whether it is the right one. */
export function readStars(play: Play, person: Person, daysAhead: number): void {
  const day = dayOf(play.clock.now) + daysAhead
  play.report({ type: 'starsRead', who: person.id, day: dayName(day), rule: 'RDD-15' })
  const truth = astralNumber(play, day)
  const distance = modifier(-Math.floor(daysAhead / 2), 'daysAhead', 'RDD-15')
  const check = checkOf(person, play.clock.now, {
    for: 'astrology',
    rule: 'RDD-15',
    score: 'sight',
    skill: 'astrology',
    modifiers: [distance],
  })
  const error = isSuccess(rollCheck(play, { ...check, secret: true }))
    ? 0
    : play.roll(d(11), { by: person.id, for: 'misreading', rule: 'RDD-15', secret: true, automatic: true, minor: true })
  const number = ((truth - 1 + error) % 12) + 1
  person.readings[day] = number
  play.report({ type: 'numberTold', who: person.id, number })
}
