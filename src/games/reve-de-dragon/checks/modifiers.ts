import type { Modifier } from '../../../engine/play.ts'
import { modifierOf } from '../../../engine/rules/modifiers.ts'
import type { Id } from '../../../engine/state.ts'
import type { RuleId } from '../reference/origins.ts'
import type { KeyIn } from '../words.ts'

export const modifier = modifierOf<RuleId, KeyIn<'modifier'>>()

/** A modifier that comes from someone else's sheet, and is as secret. */
export function figureOf(of: Id, value: number, reason: KeyIn<'modifier'>, rule: RuleId): Modifier {
  return Object.assign(modifier(value, reason, rule), { of })
}
