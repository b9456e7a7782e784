import { houseModifiers } from '../../../../engine/rules/house.ts'
import { scoreOf } from '../../checks/aptitudes.ts'
import { type Check, rollCheck } from '../../checks/checks.ts'
import type { Outcome } from '../../checks/resolution.ts'
import type { Play } from '../../types.ts'
import type { Person } from '../sheet.ts'

/** RDD-64, in per cent. */
export const rates: Record<Outcome, number> = {
  particular: 100,
  significant: 75,
  success: 50,
  failure: 20,
  'particular-failure': 10,
  'total-failure': 0,
}

function rateOf(play: Play, person: Person): number {
  const check: Check = {
    by: person.id,
    for: 'stress',
    rule: 'RDD-64',
    score: scoreOf(person, 'dreamPoints'),
    modifiers: houseModifiers(person, play.clock.now, 'morale'),
  }
  const outcome = rollCheck(play, check)
  return outcome === 'particular' && rates[rollCheck(play, check)] >= rates.significant ? 150 : rates[outcome]
}

/** RDD-64: at the end of a night's sleep. */
export function convertStress(play: Play, person: Person): void {
  if (person.stress === 0) return
  const converted = Math.floor((person.stress * rateOf(play, person)) / 100)
  const balance = converted + person.exaltation - person.dissolution
  const amount = Math.max(0, balance)
  person.stress = Math.max(0, person.stress - converted - 1)
  person.exaltation = 0
  person.dissolution = Math.max(0, -balance)
  person.freeXp = Math.min(1_000_000, person.freeXp + amount)
  play.report({ type: 'stressConverted', who: person.id, amount, left: person.stress, rule: 'RDD-64' })
}
