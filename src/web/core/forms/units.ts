import type { Translator } from '../../words.ts'
import { wordFor } from '../../words.ts'
import type { DateForm } from '../screens.ts'
import { capitalised } from '../text.ts'
import { type Field, field, type Values } from './fields.ts'

/** One of the units in which a span, a date or a price is typed. They are listed from the largest down. */
export interface Unit {
  name: string
  label: string
  size: number
  /** Where its count starts, as days do at 1. */
  first?: number
  max?: number
}

/** A count of each unit, which add up to this amount. */
export function unitFields(units: Unit[], amount = 0): Field[] {
  return units.map(({ name, label, size, first = 0, max }, index) => {
    const value = Math.floor((amount % (units[index - 1]?.size ?? Infinity)) / size) + first
    return field.number(name, label, { value, min: first, max })
  })
}

export function amountOf(units: Unit[], values: Values): number {
  return Math.round(
    units.reduce((sum, { name, size, first = 0 }) => sum + (Number(values[name] ?? first) - first) * size, 0),
  )
}

export function dateIn(units: Unit[]): DateForm {
  return { fields: (time) => unitFields(units, time), time: (values) => amountOf(units, values) }
}

/** The plural of a unit or a coin, without its count. */
export function unitName(t: Translator, family: 'unit' | 'coin', id: string): string {
  return capitalised(t(wordFor(family, id, { count: 2 })).replace(/2\s*/, ''))
}
