import type { Modifier } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { word } from '../../../engine/words/label.ts'
import type { RuleId } from '../reference/origins.ts'

export function modifier(value: number, reason: string, rule: RuleId): Modifier {
  return { value, label: word(`modifier.${reason}`), rule }
}

/** A modifier that comes from someone else's sheet, and is as secret. */
export function figureOf(of: Id, value: number, reason: string, rule: RuleId): Modifier {
  return { value, label: word(`modifier.${reason}`), rule, of }
}

export function nonZero(...modifiers: Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0)
}
