import { type Label, word } from '../../engine/label.ts'
import type { Modifier } from '../../engine/play.ts'

export function situation(value: number): Modifier[] {
  return value === 0 ? [] : [{ value, label: word('modifier.situation'), rule: 'SAN-24' }]
}

export function named({ label, value }: Modifier): Label {
  return word('working.named', { label, value })
}

const signOf = (value: number): { sign: string; size: number } => ({
  sign: value < 0 ? '−' : '+',
  size: Math.abs(value),
})

export function speltAfter(start: Label, terms: readonly Modifier[]): Label {
  return terms.reduce((sum, { label, value }) => word('working.term', { sum, label, ...signOf(value) }), start)
}

/** "Force 7 − 2 (charge lourde) + 3". The last term may go unnamed, when the line has named it already. */
export function spelt([first, ...others]: readonly Modifier[], bare?: number): Label {
  const sum = speltAfter(first ? named(first) : { text: '0' }, others)
  return bare === undefined ? sum : word('working.bare', { sum, ...signOf(bare) })
}
