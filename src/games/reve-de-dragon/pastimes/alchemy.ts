import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import { folded } from '../../../engine/words/text.ts'
import { attempt } from '../checks/attempts.ts'
import { type Check, checkOf } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { isSuccess } from '../checks/resolution.ts'
import { isWithinReach } from '../gear/containers.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { word } from '../words.ts'
import type { Step } from './lists.ts'

/** RDD-79 */
export function stepDifficulty({ terms, difficulty }: Step): number {
  const each = folded(terms).match(/[^\s,–-]+/g) ?? []
  return difficulty ?? (new Set(each).size === 1 ? 1 : 0) - each.length
}

/** One that was typed on a sheet is known by its name. */
export function hasCrystal({ items }: Person): boolean {
  return Object.values(items).some(
    (item) =>
      (item.kind === 'crystal' || /^(cristal alchimique|alchemical crystal)/i.test(item.name ?? '')) &&
      item.quantity >= 1 &&
      isWithinReach(items, item),
  )
}

/** RDD-79 */
export function stepCheck(alchemist: Person, now: number, step: Step): Check {
  const test = word(`alchemy.${step.test}`)
  const isColour = step.test === 'colour'
  return checkOf(alchemist, now, {
    for: 'alchemy',
    rule: 'RDD-79',
    // Anyone sees a foe's roll, but must not learn their recipe from it.
    label: hasOpenFigures(alchemist) ? word('alchemy.step', { test, terms: step.terms }) : test,
    score: isColour ? 'sight' : 'dexterity',
    skill: 'alchemy',
    modifiers: [
      modifier(stepDifficulty(step), 'difficulty', 'RDD-79'),
      modifier(isColour && !hasCrystal(alchemist) ? -4 : 0, 'noCrystal', 'RDD-79'),
    ],
  })
}

/** RDD-79: whether it comes out. The first failure spoils it. */
export function followSteps(play: Play, alchemist: Person, steps: readonly Step[]): boolean {
  return steps.every((step) => isSuccess(attempt(play, alchemist, stepCheck(alchemist, play.clock.now, step))))
}
