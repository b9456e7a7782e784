import type { Modifier } from '../../../engine/play.ts'
import { modifierOf, nonZero } from '../../../engine/rules/modifiers.ts'
import type { Label, Suffix } from '../../../engine/words/label.ts'
import type { RuleId } from '../reference/origins.ts'
import { type Key, word } from '../words.ts'

export const modifier = modifierOf<RuleId, Suffix<Key, 'modifier'>>()

export function situation(value: number): Modifier[] {
  return nonZero(modifier(value, 'situation', 'SAN-24'))
}

export function named({ label, value }: Modifier): Label {
  return word('working.named', { label, value })
}

function signOf(value: number): string {
  return value < 0 ? '−' : '+'
}

export function speltAfter(start: Label, terms: readonly Modifier[]): Label {
  let sum = start
  for (const { label, value } of terms)
    sum = word('working.term', { sum, label, sign: signOf(value), size: Math.abs(value) })
  return sum
}

/** "Force 7 − 2 (charge lourde) + 3". The last term may go unnamed, when the line has named it already. */
export function spelt(terms: readonly Modifier[], bare?: number): Label {
  const sum = speltAfter(terms[0] ? named(terms[0]) : { text: '0' }, terms.slice(1))
  return bare === undefined ? sum : word('working.bare', { sum, sign: signOf(bare), size: Math.abs(bare) })
}
