// Odds cut down to a table that a person can read, for the command line and the web page.
import { parse } from '../notation/parse.ts'
import { rangeOf } from '../range.ts'
import type { Odds } from './odds.ts'
import { roundedShares } from './shares.ts'
import { shareOf } from './whole.ts'

/** One total or several. A tail gathers the totals at one end that are too rare to show. */
export type Range = { low: number; high: number; isTail: boolean }
/** For a range: the chance to fall in it, to reach its low end, and not to pass its high end. */
export type Chances = { exactly: number; atLeast: number; atMost: number }

const RARE = 0.00005

/** Exactly 0 or 1 only for what is impossible or certain. */
export function chanceIn({ denominator }: Odds): (weight: bigint) => number {
  const share = shareOf(denominator)
  return (weight) =>
    weight === 0n || weight === denominator
      ? share(weight)
      : Math.min(Math.max(share(weight), Number.MIN_VALUE), 1 - Number.EPSILON)
}

export function meanOf({ mean: { numerator, denominator } }: Odds): number {
  const rest = numerator % denominator
  return Number(numerator / denominator) + (rest < 0n ? -1 : 1) * shareOf(denominator)(rest < 0n ? -rest : rest)
}

/** The first of these totals beyond the rare ones. */
function firstLikely(outcomes: Odds['outcomes']): number {
  let passed = 0
  for (const { value, probability } of outcomes) {
    passed += probability
    if (passed >= RARE) return value
  }
  return outcomes[0]?.value ?? 0
}

/** 1, 2, 5, 10, 20… */
export function roundStep(least: number): number {
  const unit = 10 ** Math.floor(Math.log10(least))
  return unit * ([1, 2, 5].find((factor) => factor * unit >= least) ?? 10)
}

/** About `most` ranges at most, rising, that between them hold every total of all these rolls. */
export function rangesOf(all: readonly Odds[], most: number): Range[] {
  const values = Float64Array.from(all.flatMap(({ outcomes }) => outcomes.map(({ value }) => value)))
    .sort()
    .filter((value, index, sorted) => value !== sorted[index - 1])
  const single = (value: number): Range => ({ low: value, high: value, isTail: false })
  if (values.length <= Math.min(most, 30) || most === Infinity) return Array.from(values, single)
  const low = Math.min(...all.map(({ outcomes }) => firstLikely(outcomes)))
  const high = Math.max(...all.map(({ outcomes }) => firstLikely(outcomes.toReversed())))
  const likely = values.filter((value) => low <= value && value <= high)
  const width = likely.length <= most ? 1 : roundStep((high - low + 1) / most)
  // Groups start at 1, as dice do: 1 to 10, 11 to 20.
  const groupOf = (value: number): number => Math.ceil(value / width)
  const ranges: Range[] = []
  let lastGroup = Number.NaN
  for (const value of values) {
    const own = groupOf(value)
    const group = own < groupOf(low) ? -Infinity : own > groupOf(high) ? Infinity : own
    const last = ranges.at(-1)
    if (last && group === lastGroup) last.high = value
    else ranges.push({ ...single(value), isTail: !Number.isFinite(group) })
    lastGroup = group
  }
  return ranges
}

/** The lowest and highest totals, or bounds on them, with the rolls that are left out. */
function boundsOf({ expression }: Odds): { least: number; most: number } {
  const { body, repeat } = parse(expression)
  const { low, high } = rangeOf(body)
  return { least: repeat * Math.floor(low), most: repeat * Math.floor(high) }
}

/** Whether each total is a count of successes. */
export function isCount({ expression }: Odds): boolean {
  const { body } = parse(expression)
  return (body.kind === 'dice' || body.kind === 'group') && body.successes !== null
}

export function chancesOf(odds: Odds, ranges: readonly Range[]): Chances[] {
  const chance = chanceIn(odds)
  const followed = odds.denominator - odds.leftOut
  const { least, most } = boundsOf(odds)
  let [next, upTo] = [0, 0n]
  return ranges.map(({ low, high }) => {
    const below = upTo
    for (let outcome = odds.outcomes[next]; outcome && outcome.value <= high; outcome = odds.outcomes[++next]) {
      upTo += outcome.weight
    }
    // However far it explodes, `1d6!` gives at least 1.
    return {
      exactly: low <= least && most <= high ? 1 : chance(upTo - below),
      atLeast: low <= least ? 1 : chance(followed - below),
      atMost: most <= high ? 1 : chance(upTo),
    }
  })
}

/**
 * The column of exact chances as it is printed. People look one row up and know that 7 on `2d6` is 16.67%, so each
 * keeps its nearest figure unless the column would then total 100.1% or 99.9%. `isOff` if its total is off at all.
 */
export function exactColumn(chances: readonly Chances[]): { shares: number[]; isOff: boolean } {
  const exact = chances.map(({ exactly }) => exactly)
  const steps = 10_000
  const sum = (shares: number[]): number => shares.reduce((total, share) => total + share * steps, 0)
  const total = sum(roundedShares(exact, steps))
  const gap = (shares: number[]): number => Math.round(Math.abs(sum(shares) - total))
  const nearest = exact.flatMap((share) => roundedShares([share], steps))
  const shares = gap(nearest) < 5 ? nearest : roundedShares(exact, steps, { keepTies: true })
  return { shares, isOff: gap(shares) > 0 }
}

export type Figures = {
  number(value: number): string
  range(range: Pick<Range, 'low' | 'high'>): string
  /** Never rounds a possible thing to 0 or an uncertain one to 100. */
  percent(chance: number): string
  /** With two significant digits, however small. */
  slight(chance: number): string
}

export function percentIn(language: string, minimumFractionDigits: number): Figures['percent'] {
  const { format } = new Intl.NumberFormat(language, {
    style: 'percent',
    minimumFractionDigits,
    maximumFractionDigits: 2,
  })
  return (chance) => {
    if (chance > 0 && chance < 0.0001) return `<\u00a0${format(0.0001)}`
    return chance > 0.9999 && chance < 1 ? `>\u00a0${format(0.9999)}` : format(chance)
  }
}

export function figuresIn(language: string): Figures {
  const format = (options: Intl.NumberFormatOptions): Intl.NumberFormat['format'] =>
    new Intl.NumberFormat(language, options).format
  const plain = format({ maximumFractionDigits: 2, signDisplay: 'negative' })
  const small = format({ style: 'percent', maximumSignificantDigits: 2 })
  const number = (value: number): string => plain(value).replace('-', '−')
  const percent = percentIn(language, 2)
  return {
    number,
    percent,
    range: ({ low, high }) => (low === high ? number(low) : `${number(low)} … ${number(high)}`),
    slight: (chance) => (chance < 1e-14 ? `<\u00a0${small(1e-14)}` : chance < 0.01 ? small(chance) : percent(chance)),
  }
}
