import { best } from '../../../engine/data.ts'
import { d } from '../../../engine/play.ts'
import { type Check, checkOf, rollCheck } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { isSuccess, type Outcome } from '../checks/resolution.ts'
import type { RuleId } from '../reference/origins.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import { reviewSleep } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { type Path, paths } from './state.ts'

/** RDD-58: a high dreamer left with none falls asleep. */
export function changeDream(play: Play, person: Person, change: number, rule: RuleId): void {
  const amount = Math.min(Math.abs(change), change < 0 ? person.dreamPoints : 1000 - person.dreamPoints)
  if (amount === 0) return
  person.dreamPoints += Math.sign(change) * amount
  play.report({ type: change < 0 ? 'dreamSpent' : 'dreamGained', who: person.id, amount, rule })
  if (person.dreamPoints > 0 || !person.highDreamer) return
  play.report({ type: 'dreamless', who: person.id, rule: 'RDD-58' })
  reviewSleep(play, person)
}

/** Far past the strength at which no check can succeed, so that exact odds have an end. */
const maxDraconicDice = 12

/** RDD-60: a d8 on which 8 counts 0, and 7 is rolled again and added. */
export function draconicDie(play: Play, roller: { id: string | null }, rule: RuleId): number {
  let total = 0
  for (let rolled = 0; rolled < maxDraconicDice; rolled++) {
    const face = play.roll(d(8), { by: roller.id, for: 'draconic', rule, minor: true })
    total += face % 8
    if (face !== 7) break
  }
  return total
}

export function bestPath({ skills }: Person, among: readonly Path[] = paths): Path {
  return best(among, (path) => skills[path]) ?? 'oniros'
}

const hazardRules = { wet: 'RDD-59', encounter: 'RDD-60', quest: 'RDD-73' } as const
type Hazard = keyof typeof hazardRules

/** Dream points against a wet cell, an encounter or the cell of a quest. */
export function masteryCheck(
  person: Person,
  now: number,
  against: Hazard,
  strength: number,
  skill: Path | null = bestPath(person),
): Check {
  const rule = hazardRules[against]
  const modifiers = [modifier(-strength, against, rule)]
  return checkOf(person, now, { for: `master.${against}`, rule, score: 'dreamPoints', skill, modifiers })
}

/** It reports a verdict of its own: the roll's bare failure would read as if the move had failed. */
export function rollMastery(play: Play, person: Person, against: Hazard, strength: number): Outcome {
  const check = masteryCheck(person, play.clock.now, against, strength)
  const outcome = rollCheck(play, check)
  play.report({ type: isSuccess(outcome) ? 'mastered' : 'unmastered', who: person.id, against, rule: check.rule })
  return outcome
}

export function resistanceCheck(character: Character, now: number, rule: RuleId): Check {
  const modifiers = [modifier(-8, 'difficulty', rule)]
  return checkOf(character, now, { for: 'resistMagic', rule, score: 'dreamPoints', modifiers, passive: true })
}

/** RDD-56, RDD-61 */
export function resistsMagic(play: Play, character: Character, rule: RuleId): boolean {
  const resisted = isSuccess(rollCheck(play, resistanceCheck(character, play.clock.now, rule)))
  play.report({ type: resisted ? 'resisted' : 'yielded', who: character.id, rule })
  return resisted
}
