import type { Option } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { type Check, checkOf, rollCheck } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { rollMorale } from '../checks/morale.ts'
import { isSuccess } from '../checks/resolution.ts'
import { type Item, nameOf, type Taste } from '../gear/belongings.ts'
import type { Items } from '../gear/containers.ts'
import { removeItem } from '../gear/stowing.ts'
import { rounded } from '../gear/supplies.ts'
import type { Person } from '../sheet/sheet.ts'
import { drink } from '../time/provisions.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'

function cuisineCheck(
  person: Person,
  now: number,
  purpose: 'cooking' | 'exoticism' | 'tasting',
  difficulty: number,
): Check {
  const why = purpose === 'cooking' ? 'difficulty' : purpose
  return checkOf(person, now, {
    for: purpose,
    rule: 'RDD-80',
    score: purpose === 'exoticism' ? 'will' : 'smellTaste',
    skill: 'cooking',
    modifiers: [modifier(difficulty, why, 'RDD-80')],
    passive: purpose !== 'cooking',
  })
}

/** RDD-80 */
export function cookingCheck(cook: Person, now: number, level: number): Check {
  return cuisineCheck(cook, now, 'cooking', -level)
}

/** RDD-80: how many portions so much sustenance makes. */
export function portionsIn(total: number): number {
  return Math.max(1, Math.floor(rounded(total)))
}

/** RDD-80. A whole point of sustenance counts among the provisions, so a day's ration may come from it. */
export function portionsOf(total: number, exoticism: number, quality: number): Omit<Item, 'name'> {
  const sustenance = Math.min(1, rounded(total))
  const taste = { quality, exoticism: Math.min(0, exoticism, quality), ...(sustenance < 1 && { sustenance }) }
  return { kind: sustenance < 1 ? null : 'food', quantity: portionsIn(total), encumbrance: 0.1, taste }
}

export function isEdible({ kind, taste }: Item): boolean {
  return kind === 'food' || kind === 'water' || taste !== undefined
}

/** RDD-80: the check to bring oneself to eat it, if it takes one. */
export function exoticismCheck(eater: Person, now: number, { quality, exoticism }: Taste): Check | undefined {
  const difficulty = Math.min(0, exoticism, quality)
  return difficulty < 0 ? cuisineCheck(eater, now, 'exoticism', difficulty) : undefined
}

/** RDD-80: the check to relish it, if it is good enough for this eater. */
export function tastingCheck(eater: Person, now: number, { quality }: Taste): Check | undefined {
  return quality > Math.max(0, eater.skills.cooking) ? cuisineCheck(eater, now, 'tasting', quality) : undefined
}

function forcesItDown(play: Play, eater: Person): boolean {
  const leave: Option = { id: 'leave', label: word('option.leaveDish') }
  const eat: Option = { id: 'eat', label: word('option.eatAnyway') }
  return (
    play.ask(eater.id, { for: 'dish', rule: 'RDD-80', options: [leave, eat], suggested: leave }).choice.id === 'eat'
  )
}

/** RDD-65: it comes off the day's ration. */
function nourish(eater: Person, { kind, taste }: Item, amount: number): void {
  const supply = kind === 'water' ? 'water' : 'food'
  const worth = amount * (taste?.sustenance ?? (kind === supply ? 1 : 0))
  if (worth > 0) eater.eaten = { ...eater.eaten, [supply]: rounded((eater.eaten?.[supply] ?? 0) + worth) }
}

/** RDD-80: one portion of an item among these, which may be someone else's. */
export function eat(play: Play, eater: Person, items: Items, id: Id, item: Item): void {
  const [who, { now }, { taste }] = [eater.id, play.clock, item]
  const daring = taste && exoticismCheck(eater, now, taste)
  const isPutOff = daring !== undefined && !isSuccess(rollCheck(play, daring))
  if (isPutOff && !forcesItDown(play, eater)) {
    play.report({ type: 'dishLeft', who, rule: 'RDD-80' })
    return
  }
  const amount = Math.min(1, item.quantity)
  nourish(eater, item, amount)
  removeItem(items, id, item, amount)
  play.report({ type: 'supplyUsed', who, supply: nameOf('item', item), amount, rule: 'RDD-80' })
  const tasting = taste && tastingCheck(eater, now, taste)
  if (isPutOff) rollMorale(play, eater, 'unhappy')
  else if (tasting && isSuccess(rollCheck(play, tasting))) rollMorale(play, eater, 'happy')
  if (taste?.alcohol !== undefined) drink(play, eater, taste.alcohol)
}
