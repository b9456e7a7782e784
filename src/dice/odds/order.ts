// Comparing unlike rolls. Only the order of their values matters, so each value stands as its rank among them all.
import { compare, type Exact, holds, toJson } from '../exact.ts'
import type { Comparator } from '../notation/syntax.ts'
import { type Budget, bitsOf } from './budget.ts'
import { EMPTY_HAND, type Hand, handsOf, mapHands, together } from './hands.ts'
import type { Ranks } from './keep.ts'
import { type Series, seriesOf, weightOf } from './series.ts'
import { payForValues, type Spread, spreadOf } from './spread.ts'

function ranked(budget: Budget, spreads: readonly Spread[]): { values: Exact[]; ranks: Series[] } {
  const all = spreads.flatMap(({ outcomes }) => outcomes)
  payForValues(budget, all.length * (2 + Math.log2(all.length) / 4), [{ outcomes: all, denominator: 1n }])
  const values = [...new Map(all.map(({ value }) => [toJson(value), value])).values()].sort(compare)
  const rankOf = new Map(values.map((value, rank) => [toJson(value), rank]))
  const ranks = spreads.map(({ outcomes, denominator }) => {
    const byRank = outcomes.map(({ value, weight }) => ({ value: rankOf.get(toJson(value)) as number, weight }))
    return seriesOf(budget, byRank, denominator)
  })
  return { values, ranks }
}

function weightAt({ low, weights }: Series, rank: number): bigint {
  return weights[rank - low] ?? 0n
}

export function compared(budget: Budget, left: Spread, comparator: Comparator, right: Spread): Spread {
  const { values, ranks } = ranked(budget, [left, right])
  const [one, other] = ranks as [Series, Series]
  budget.products(2 * values.length, bitsOf(one.denominator), bitsOf(other.denominator))
  let [greater, equal, below] = [0n, 0n, 0n]
  for (const rank of values.keys()) {
    greater += weightAt(one, rank) * below
    equal += weightAt(one, rank) * weightAt(other, rank)
    below += weightAt(other, rank)
  }
  const less = weightOf(budget, one) * below - greater - equal
  const outcomes = [less, equal, greater].map((weight, order) => ({ value: +holds(order, comparator, 1), weight }))
  return spreadOf(budget, seriesOf(budget, outcomes, one.denominator * other.denominator))
}

export function extreme(budget: Budget, name: 'min' | 'max', left: Spread, right: Spread): Spread {
  const { values, ranks } = ranked(budget, [left, right])
  const [one, other] = ranks as [Series, Series]
  budget.products(3 * values.length, bitsOf(one.denominator), bitsOf(other.denominator))
  const outcomes: Spread['outcomes'] = []
  let [ofOne, ofOther, ofBoth] = [0n, 0n, 0n]
  // The highest is at most a value when both rolls are.
  for (const [rank, value] of name === 'max' ? values.entries() : [...values.entries()].reverse()) {
    ofOne += weightAt(one, rank)
    ofOther += weightAt(other, rank)
    const weight = ofOne * ofOther - ofBoth
    ofBoth += weight
    if (weight > 0n) outcomes.push({ value, weight })
  }
  return { outcomes, denominator: one.denominator * other.denominator }
}

/** Each list of values that the members holding these ranks may have. */
export function keptMembers(budget: Budget, members: readonly Spread[], { from, to }: Ranks): Spread<Exact[]> {
  const { values, ranks } = ranked(budget, members)
  const fromTop = members.length - from
  const isFromTop = fromTop < to
  const trim = (hand: Hand): Hand => (isFromTop ? hand.slice(Math.max(0, hand.length - fromTop)) : hand.slice(0, to))
  const pool = ranks.reduce((hands, member) => together(budget, hands, handsOf(budget, member), trim), EMPTY_HAND)
  const kept = mapHands(budget, pool, (hand) => (isFromTop ? hand.slice(0, to - from) : hand.slice(from)))
  const outcomes = kept.outcomes.map(({ hand, weight }) => ({
    value: hand.map((rank) => values[rank] as Exact),
    weight,
  }))
  return { outcomes, denominator: kept.denominator }
}
