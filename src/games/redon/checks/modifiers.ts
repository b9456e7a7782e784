import { type Modifier, sum } from '../../../engine/play.ts'
import { add, modifierOf } from '../../../engine/rules/modifiers.ts'
import type { RuleId } from '../reference/origins.ts'
import type { In } from '../words.ts'

/** A base score, and every reason why it stands elsewhere today. Each step of RED-03 adds to the same list. */
export interface Score {
  score: Modifier
  modifiers: Modifier[]
}

export function total({ score, modifiers }: Score): number {
  return score.value + sum(modifiers)
}

/** Stands for a modifier that does not apply. Being 0, it is never listed. */
export const nothing: Modifier = { value: 0, label: { text: '' }, rule: 'RED-03' }

export const modifier = modifierOf<RuleId, In<'modifier'>>()

/** RED-03: rounded up, and shown as what it takes away. */
export function halve(score: Score, reason: In<'modifier'>, rule: RuleId): Score {
  add(score.modifiers, modifier(-Math.max(0, Math.floor(total(score) / 2)), reason, rule))
  return score
}
