// The way of last resort: listing every set of values that a pool may hold.
import { type Budget, bitsOf } from './budget.ts'
import { outcomesOf, type Series } from './series.ts'
import { commonDenominator } from './whole.ts'

/** The values of the dice still kept, rising: their order changes no total. */
export type Hand = readonly number[]
export type Hands = { outcomes: { hand: Hand; weight: bigint }[]; denominator: bigint }

export const EMPTY_HAND: Hands = { outcomes: [{ hand: [], weight: 1n }], denominator: 1n }

export function handsOf(budget: Budget, die: Series): Hands {
  const outcomes = outcomesOf(budget, die).map(({ value, weight }) => ({ hand: [value], weight }))
  budget.entries(outcomes.length)
  return { outcomes, denominator: die.denominator }
}

class Tally {
  private readonly outcomes = new Map<string, Hands['outcomes'][number]>()

  add(hand: Hand, weight: bigint): void {
    const key = hand.join()
    const known = this.outcomes.get(key)
    if (known) known.weight += weight
    else this.outcomes.set(key, { hand, weight })
  }

  over(denominator: bigint): Hands {
    return { outcomes: [...this.outcomes.values()], denominator }
  }
}

function longest({ outcomes }: Hands): number {
  return outcomes.reduce((most, { hand }) => Math.max(most, hand.length), 0)
}

function payForHands(budget: Budget, count: number, length: number): void {
  budget.entries(4 + count * (4 + length))
}

function merged(one: Hand, other: Hand): Hand {
  const hand: number[] = []
  let taken = 0
  for (const value of one) {
    while (taken < other.length && (other[taken] as number) < value) hand.push(other[taken++] as number)
    hand.push(value)
  }
  while (taken < other.length) hand.push(other[taken++] as number)
  return hand
}

/** Two independent pools as one. `trim` may discard at once what will never be kept. */
export function together(budget: Budget, one: Hands, other: Hands, trim = (hand: Hand): Hand => hand): Hands {
  const pairs = one.outcomes.length * other.outcomes.length
  payForHands(budget, pairs, longest(one) + longest(other))
  budget.products(pairs, bitsOf(one.denominator), bitsOf(other.denominator))
  const tally = new Tally()
  for (const first of one.outcomes) {
    for (const second of other.outcomes) tally.add(trim(merged(first.hand, second.hand)), first.weight * second.weight)
  }
  return tally.over(one.denominator * other.denominator)
}

export function mapHands(budget: Budget, hands: Hands, change: (hand: Hand) => Hand): Hands {
  return together(budget, hands, EMPTY_HAND, change)
}

/** Puts together cases that exclude each other. */
export function eitherHands(budget: Budget, cases: readonly Hands[]): Hands {
  const denominator = commonDenominator(budget, cases)
  const bits = bitsOf(denominator)
  const tally = new Tally()
  for (const part of cases) {
    const factor = denominator / part.denominator
    payForHands(budget, part.outcomes.length, longest(part))
    budget.products(part.outcomes.length, bits - bitsOf(factor), bitsOf(factor))
    for (const { hand, weight } of part.outcomes) tally.add(hand, weight * factor)
  }
  return tally.over(denominator)
}

/** Replaces each die of each hand, independently, by the dice that it may become. */
export function eachDie(budget: Budget, hands: Hands, becomes: (value: number) => Hands): Hands {
  const cases = hands.outcomes.map(({ hand, weight }) => {
    const start: Hands = { outcomes: [{ hand: [], weight }], denominator: hands.denominator }
    return hand.reduce((pool, value) => together(budget, pool, becomes(value)), start)
  })
  return eitherHands(budget, cases)
}
