import { clamp } from '../../../engine/data.ts'
import { d, type Modifier, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import { modifier } from './modifiers.ts'

export const situations = ['happy', 'neutral', 'unhappy'] as const
export type Situation = (typeof situations)[number]

/** RDD-19, RDD-46: a d20 that must be "under" a value fails on that value, unless a setting says otherwise. */
export function strictlyUnder(play: Play, rule: RuleId): Modifier {
  return modifier(play.settings.d20Inclusive ? 0 : -1, 'strictlyUnder', rule)
}

/** RDD-19 */
export function changeMorale(play: Play, person: Person, change: 1 | -1, rule: RuleId): void {
  const wanted = person.morale + change
  person.morale = clamp(wanted, -3, 3)
  if (wanted > 3) person.exaltation++
  if (wanted < -3) person.dissolution++
  const type = wanted > 3 ? 'exalted' : wanted < -3 ? 'dissolved' : change > 0 ? 'moraleRose' : 'moraleFell'
  play.report({ type, who: person.id, rule })
}

function passesMoraleRoll(play: Play, person: Person, rule: RuleId, minor = false): boolean {
  const score = { value: 10, label: word('modifier.base') }
  const modifiers = nonZero(
    modifier(person.morale, 'morale', 'RDD-19'),
    strictlyUnder(play, 'RDD-19'),
    ...houseModifiers(person, play.clock.now, 'morale'),
  )
  const target = score.value + sum(modifiers)
  const working = { score, modifiers, on: 'target' as const, target }
  const spec = { by: person.id, for: 'morale', rule, working, minor }
  return play.grade(d(20), spec, (die) => (die <= target ? 'passed' : 'failed')) === 'passed'
}

/** RDD-19 */
export function rollMorale(play: Play, person: Person, situation: Situation, minor = false): void {
  const { morale } = person
  if (passesMoraleRoll(play, person, 'RDD-19', minor)) {
    if (situation === 'happy' || (situation === 'neutral' && morale < 0)) changeMorale(play, person, 1, 'RDD-19')
  } else if (situation === 'unhappy' || (situation === 'neutral' && morale > 0))
    changeMorale(play, person, -1, 'RDD-19')
}

/** RDD-20, RDD-21: whether the check gets its +1, and whether failing it then costs a real point. */
export function callOnMorale(play: Play, person: Person): { rule: RuleId; staked: boolean } | undefined {
  if (person.morale > 0) return { rule: 'RDD-20', staked: true }
  if (play.settings.freeDespair) return { rule: 'RDD-21', staked: true }
  if (passesMoraleRoll(play, person, 'RDD-21')) return { rule: 'RDD-21', staked: false }
  changeMorale(play, person, -1, 'RDD-21')
  return undefined
}
