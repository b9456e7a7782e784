import type { Modifier } from '../play.ts'
import type { Label } from '../words/label.ts'

/** Gives a `modifier` function that takes a game's rule ids. A reason is a label, or is worded by `modifier.<reason>`. */
export function modifierOf<Rule extends string, Reason extends string = string>(): (
  value: number,
  reason: Reason | Label,
  rule: Rule,
) => Modifier {
  return (value, reason, rule) => ({
    // Adding 0 turns the −0 of a negated zero into 0.
    value: value + 0,
    label: typeof reason === 'string' ? { key: `modifier.${reason}` } : reason,
    rule,
  })
}

export function nonZero(...modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0)
}

/** Adds to the list those that are not 0. */
export function add(list: Modifier[], ...modifiers: readonly Modifier[]): void {
  for (const each of modifiers) if (each.value !== 0) list.push(each)
}
