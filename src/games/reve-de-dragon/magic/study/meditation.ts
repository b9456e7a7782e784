// RDD-69
import { own } from '../../../../engine/data.ts'
import type { Option } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import { attempt } from '../../checks/attempts.ts'
import { type Check, checkOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import { addFatigue } from '../../health/vitals.ts'
import type { Person } from '../../sheet/sheet.ts'
import { hourOf, MINUTE, signs } from '../../time/calendar.ts'
import type { Play } from '../../types.ts'
import { word } from '../../words.ts'
import type { Method } from '../state.ts'
import { giveSign } from './signs.ts'

export const MEDITATION = 60 * MINUTE

/** The conditions that the GM settles. */
export const observances = ['purification', 'dress', 'conduct'] as const

export const signDifficulties = { particular: 0, significant: -3, success: -7 }
const worth = { success: 3, significant: 5, particular: 10 }

export interface Sitting {
  id: Id
  method: Method
  began: number
  /** How many observances were not kept. */
  unmet: number
}

export function observancesOf(method: Method): (typeof observances)[number][] {
  return observances.filter((each) => method[each] !== '')
}

export function meditationCheck(person: Person, now: number, { id, method, began, unmet }: Sitting): Check {
  const isWrongHour = method.hour !== null && method.hour !== signs[hourOf(began)]
  const modifiers = [
    modifier(isWrongHour ? -2 : 0, 'wrongHour', 'RDD-69'),
    modifier(-2 * unmet, 'unmet', 'RDD-69'),
    modifier(own(person.meditations, id)?.penalty ?? 0, 'method', 'RDD-69'),
  ]
  const spec = { for: 'meditation', rule: 'RDD-69', score: 'intellect', skill: method.skill, modifiers } as const
  return { ...checkOf(person, now, spec), decisive: true }
}

export function askUnmet(play: Play, person: Person, method: Method): number {
  const stated = observancesOf(method)
  if (stated.length === 0) return 0
  const hint = { list: stated.map((each) => ({ text: method[each] })) }
  const kept: Option = { id: '0', label: word('option.unmet', { count: 0 }), hint }
  const others = stated.map((_, at): Option => ({ id: `${at + 1}`, label: word('option.unmet', { count: at + 1 }) }))
  const question = { for: 'unmet', rule: 'RDD-69', options: [kept, ...others], suggested: kept, gm: true } as const
  return Number(play.ask(person.id, question).choice.id)
}

/** Once its time has passed. */
export function meditate(play: Play, person: Person, sitting: Sitting): void {
  const { id, method } = sitting
  const outcome = attempt(play, person, meditationCheck(person, play.clock.now, sitting))
  const difficulty = own(signDifficulties, outcome)
  if (difficulty !== undefined)
    giveSign(play, person, { difficulty, worth, terrains: [method.terrain] }, { fleeting: true, isSecret: false })
  if (outcome === 'particular-failure' || outcome === 'total-failure') {
    const known = own(person.meditations, id)
    const penalty = Math.max(-50, (known?.penalty ?? 0) - 1)
    person.meditations[id] = { ...known, penalty }
    play.report({ type: 'methodSoured', who: person.id, penalty, rule: 'RDD-69' })
  }
  addFatigue(play, person, 2)
}
