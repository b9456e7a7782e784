import { d } from '../../../engine/play.ts'
import { houseModifiers } from '../../../engine/rules/house.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { type Check, rollCheck } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import { take } from '../gear/supplies.ts'
import { loseEndurance, rollEnduranceLoss } from '../health/vitals.ts'
import { fatiguePenaltyOf, lifeLost, maxima } from '../sheet/body.ts'
import { derive } from '../sheet/characteristics.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

/** RDD-65: the endurance lost with more than half, with half or less, and with next to nothing. */
export const shortfalls = { food: [1, 2, 3], water: [3, 6, 12] } as const

/** Food is counted in points of sustenance, and water in half-measures. */
const unitsPerPoint = { food: 1, water: 2 }

export function shortfall(supply: 'food' | 'water', taken: number, needed: number): number {
  if (taken >= needed) return 0
  return shortfalls[supply][taken < 0.5 ? 2 : taken <= needed / 2 ? 1 : 0]
}

function consume(play: Play, person: Person, supply: 'food' | 'water', needed: number): number {
  const { diet } = person.routine
  if (diet === 'provided') return needed
  const share = { full: 1, half: 1 / 2, fasting: 0 }[diet]
  const eaten = person.eaten?.[supply] ?? 0
  const amount = take([person], supply, Math.max(0, needed * share * unitsPerPoint[supply] - eaten), true)
  if (amount > 0)
    play.report({ type: 'supplyUsed', who: person.id, supply: word(`item.${supply}`), amount, rule: 'RDD-65' })
  return (eaten + amount) / unitsPerPoint[supply]
}

/** RDD-65: at the end of a day. Foes and neutrals see to their own meals. */
export function takeRations(play: Play, person: Person): void {
  const isCounted = play.settings.provisions && inParty(person)
  const { sustenance, endurance } = derive(person.characteristics)
  const [hunger = 0, thirst = 0] = (isCounted ? (['food', 'water'] as const) : []).map((supply) =>
    shortfall(supply, consume(play, person, supply, sustenance), sustenance),
  )
  delete person.eaten
  const loss = hunger + thirst
  person.privation = loss === 0 ? 0 : Math.min(endurance, person.privation + loss)
  if (hunger > 0) play.report({ type: 'hungry', who: person.id, rule: 'RDD-65' })
  if (thirst > 0) play.report({ type: 'thirsty', who: person.id, rule: 'RDD-65' })
  loseEndurance(play, person, loss, 'RDD-65')
}

/** RDD-65 */
export function drinkCheck(person: Person, now: number, strength: number): Check {
  return {
    by: person.id,
    for: 'drink',
    rule: 'RDD-65',
    score: { value: maxima(person).life, label: word('field.maxLife') },
    modifiers: nonZero(
      modifier(-strength, 'drinkStrength', 'RDD-65'),
      modifier(-person.drinks, 'drinks', 'RDD-65'),
      modifier(-lifeLost(person), 'lifeLost', 'RDD-48'),
      modifier(fatiguePenaltyOf(person), 'fatigue', 'RDD-44'),
      ...houseModifiers(person, now, 'health'),
    ),
  }
}

/** RDD-65 */
export function drink(play: Play, person: Person, strength: number): void {
  if (isSuccess(rollCheck(play, drinkCheck(person, play.clock.now, strength)))) {
    person.drinks++
    return
  }
  if (person.tipsy) person.drunkenness = Math.max(-7, person.drunkenness - 1)
  Object.assign(person, { tipsy: true, drinks: 0 })
  play.report({ type: 'drunk', who: person.id, steps: 0 - person.drunkenness, rule: 'RDD-65' })
  loseEndurance(play, person, rollEnduranceLoss(play, person, d(6), 'RDD-65'), 'RDD-65')
}

/** RDD-65: after an hour of sleep. */
export function soberUp(person: Person): void {
  person.drinks = 0
  if (person.drunkenness < 0) person.drunkenness++
  else person.tipsy = false
}
