import type { Modifier } from '../../../engine/play.ts'
import { type Label, word } from '../../../engine/words/label.ts'
import type { RuleId } from '../reference/origins.ts'

/** A base score, and every reason why it stands elsewhere today. Each step of RED-03 adds to the same list. */
export interface Score {
  score: Modifier
  modifiers: Modifier[]
}

export function total({ score, modifiers }: Score): number {
  let { value } = score
  for (const each of modifiers) value += each.value
  return value
}

/** Stands for any reason that is worth nothing, which most are. It is never shown. */
export const nothing: Modifier = { value: 0, label: { text: '' }, rule: 'RED-03' }

export function modifier(value: number, reason: string | Label, rule: RuleId): Modifier {
  if (value === 0) return nothing
  return { value, label: typeof reason === 'string' ? word(`modifier.${reason}`) : reason, rule }
}

/** Lists a modifier, unless it is worth nothing. */
export function add(modifiers: Modifier[], added: Modifier): void {
  if (added.value !== 0) modifiers.push(added)
}

export function nonZero(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0)
}

/** RED-03: rounded up, and shown as what it takes away. */
export function halve(score: Score, reason: string, rule: RuleId): Score {
  add(score.modifiers, modifier(-Math.max(0, Math.floor(total(score) / 2)), reason, rule))
  return score
}
