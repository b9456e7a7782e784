import { word } from '../../engine/label.ts'
import type { Modifier } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import type { RuleId } from './reference/origins.ts'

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

/** Most terms are 0 in most checks, and are then not even built. */
export function add(modifiers: Modifier[], value: number, reason: string, rule: RuleId): void {
  if (value !== 0) modifiers.push(modifier(value, reason, rule))
}

export function append(modifiers: Modifier[], more: readonly Modifier[]): void {
  for (const each of more) if (each.value !== 0) modifiers.push(each)
}
