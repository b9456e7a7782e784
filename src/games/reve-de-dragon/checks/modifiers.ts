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

/** Most terms are 0 in most checks, and are then not even built. */
export function add(modifiers: Modifier[], value: number, reason: string, rule: RuleId): void {
  if (value !== 0) modifiers.push(modifier(value, reason, rule))
}

export function append(modifiers: Modifier[], more: readonly Modifier[]): void {
  for (const each of more) if (each.value !== 0) modifiers.push(each)
}

/** A running sum of modifiers. They are also listed if it `explains`, which odds and simulations have no use for. */
export class Adjustment {
  total = 0
  readonly listed: Modifier[] | undefined

  constructor(explains: boolean) {
    this.listed = explains ? [] : undefined
  }

  add(value: number, reason: string, rule: RuleId): void {
    this.total += value
    if (this.listed) add(this.listed, value, reason, rule)
  }

  subtract(value: number, reason: string, rule: RuleId): void {
    // Unlike `-value`, this is never −0, which would turn the sum into a float.
    this.add(0 - value, reason, rule)
  }

  static of(value: number, reason: string, rule: RuleId): Adjustment {
    const terms = new Adjustment(true)
    terms.add(value, reason, rule)
    return terms
  }

  /** Even if it is 0. */
  push(term: Modifier): void {
    this.total += term.value
    this.listed?.push(term)
  }

  append(terms: readonly Modifier[]): void {
    for (const term of terms) if (term.value !== 0) this.push(term)
  }
}
