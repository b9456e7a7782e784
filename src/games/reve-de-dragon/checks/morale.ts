import { clamp } from '../../../engine/data.ts'
import { d, sum } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { word } from '../../../engine/words/label.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { modifier, nonZero } from './modifiers.ts'

export const situations = ['happy', 'neutral', 'unhappy'] as const
export type Situation = (typeof situations)[number]

/** The highest d20 that passes a roll "under" a value: RDD-19 and RDD-46. */
export function highestUnder(play: Play, value: number): number {
  return play.settings.d20Inclusive ? value : value - 1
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
  const conditions = houseModifiers(person, play.clock.now, 'morale')
  const target = highestUnder(play, 10 + person.morale + sum(conditions))
  const working = {
    score: { value: 10, label: word('modifier.base') },
    modifiers: nonZero(
      modifier(person.morale, 'morale', 'RDD-19'),
      modifier(highestUnder(play, 0), 'strictlyUnder', 'RDD-19'),
      ...conditions,
    ),
    on: 'target' as const,
    target,
  }
  return (
    play.grade(d(20), { by: person.id, for: 'morale', rule, working, minor }, (die) =>
      die <= target ? 'passed' : 'failed',
    ) === 'passed'
  )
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
