import type { Modifier } from '../../../engine/play.ts'
import { modifierOf } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { RuleId } from '../reference/origins.ts'

export const modifier = modifierOf<RuleId>()

/** A modifier that comes from someone else's sheet, and is as secret. */
export function figureOf(of: Id, value: number, reason: string, rule: RuleId): Modifier {
  return { ...modifier(value, reason, rule), of }
}
