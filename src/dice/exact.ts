import type { Comparator } from './notation/syntax.ts'

/** Reduced, with a positive denominator. */
type Fraction = { numerator: bigint; denominator: bigint }

/** A safe integer is always a `number`, so whole arithmetic never touches bigint. */
export type Exact = number | Fraction

function widen(value: Exact): Fraction {
  return typeof value === 'number' ? { numerator: BigInt(value), denominator: 1n } : value
}

function reduce(top: bigint, bottom: bigint): Exact {
  let divisor = top < 0n ? -top : top
  let rest = bottom < 0n ? -bottom : bottom
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest]
  if (bottom < 0n) divisor = -divisor
  const numerator = top / divisor
  const denominator = bottom / divisor
  return denominator === 1n && Number.isSafeInteger(Number(numerator)) ? Number(numerator) : { numerator, denominator }
}

/** The exact value of `1.5` or `1,5`. */
export function decimal(text: string): Exact {
  const [whole = '', digits = ''] = text.split(/[.,]/)
  return reduce(BigInt(whole + digits), 10n ** BigInt(digits.length))
}

export function add(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left + right)) return left + right
  const a = widen(left)
  const b = widen(right)
  return reduce(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator)
}

export function negate(value: Exact): Exact {
  // `0 - value` and, below, `+ 0` keep -0 out of results.
  return typeof value === 'number' ? 0 - value : { numerator: -value.numerator, denominator: value.denominator }
}

export function multiply(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left * right))
    return left * right + 0
  const a = widen(left)
  const b = widen(right)
  return reduce(a.numerator * b.numerator, a.denominator * b.denominator)
}

/** `right` must not be 0. */
export function divide(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && left % right === 0) return left / right + 0
  const a = widen(left)
  const b = widen(right)
  return reduce(a.numerator * b.denominator, a.denominator * b.numerator)
}

export function floor(value: Exact): Exact {
  if (typeof value === 'number') return value
  const { numerator, denominator } = value
  return reduce(numerator / denominator - (numerator % denominator < 0n ? 1n : 0n), 1n)
}

export function ceil(value: Exact): Exact {
  return negate(floor(negate(value)))
}

/** Halves go toward plus infinity. */
export function round(value: Exact): Exact {
  return typeof value === 'number' ? value : floor(add(value, { numerator: 1n, denominator: 2n }))
}

export function abs(value: Exact): Exact {
  return compare(value, 0) < 0 ? negate(value) : value
}

/** Negative, zero or positive, as for `sort`. */
export function compare(left: Exact, right: Exact): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right
  const a = widen(left)
  const b = widen(right)
  return Number(a.numerator * b.denominator - b.numerator * a.denominator)
}

export function holds(left: Exact, comparator: Comparator, right: Exact): boolean {
  const order = compare(left, right)
  switch (comparator) {
    case '=':
      return order === 0
    case '<':
      return order < 0
    case '<=':
      return order <= 0
    case '>':
      return order > 0
    case '>=':
      return order >= 0
  }
}

export function toJson(value: Exact): number | string {
  if (typeof value === 'number') return value
  return value.denominator === 1n ? `${value.numerator}` : `${value.numerator}/${value.denominator}`
}
