// The odds of one term of dice, by the quickest way that its modifiers allow.
import type { Modifier, Redraw, Selection } from '../notation/syntax.ts'
import { type Dice, type DieModifier, modified, scoreOf, split } from './die.ts'
import { EMPTY_HAND, eachDie, eitherHands, type Hand, type Hands, handsOf, mapHands, together } from './hands.ts'
import { keptRanks, keptScore, type Ranks } from './keep.ts'
import { either, given, NEVER, only, outcomesOf, type Series, weightOf } from './series.ts'
import { plus, times } from './sums.ts'

type Score = (value: number) => Series

function isSelection(modifier: Modifier): modifier is Selection {
  return modifier.kind === 'keep' || modifier.kind === 'drop'
}

function remembered<T>(compute: (key: number) => T): (key: number) => T {
  const known = new Map<number, T>()
  return (key) => {
    const result = known.get(key) ?? compute(key)
    known.set(key, result)
    return result
  }
}

export function termOdds(dice: Dice, count: number, modifiers: readonly Modifier[]): Series {
  const { budget, fresh } = dice
  if (count === 0) return only(0)
  const first = modifiers.findIndex(isSelection)
  const end = modifiers.findLastIndex(isSelection) + 1
  const after = modifiers.slice(end) as DieModifier[]
  if (first < 0) return times(budget, scoreOf(dice, fresh, after), count)

  const before = modifiers.slice(0, first) as DieModifier[]
  const between = modifiers.slice(first, end)
  const score = remembered((value) => scoreOf(dice, only(value), after))
  if (between.every(isSelection)) {
    const explosion = before.find((modifier): modifier is Redraw => modifier.kind === 'explode')
    if (!explosion) {
      const die = before.reduce((series, modifier) => modified(dice, series, modifier), fresh)
      return keptScore(budget, die, count, keptRanks(count, between), score)
    }
    const quick = before.length === 1 && explodeThenKeep(dice, count, explosion, between, score)
    if (quick) return quick
  }
  return listed(dice, count, before, between, score)
}

/**
 * Exploded, a pool holds exactly `count` dice that missed, and any number that hit. If the hits are all above
 * the misses, or all below, each kind is a pool of like dice. Otherwise, gives nothing.
 */
function explodeThenKeep(
  dice: Dice,
  count: number,
  explosion: Redraw,
  selections: readonly Selection[],
  score: Score,
): Series | undefined {
  const { budget, fresh, depth } = dice
  const [hit, miss] = split(dice, fresh, explosion)
  if (hit.weights.length === 0) return keptScore(budget, fresh, count, keptRanks(count, selections), score)
  if (miss.weights.length === fresh.weights.length) return undefined
  const oneHit = only(1, weightOf(budget, hit), fresh.denominator)
  const oneMiss = only(0, weightOf(budget, miss), fresh.denominator)
  let hitsOfOne = oneMiss
  for (let more = 0; more < depth; more++) hitsOfOne = either(budget, [oneMiss, plus(budget, oneHit, hitsOfOne)])
  const hits = times(budget, hitsOfOne, count)

  const within = ({ from, to }: Ranks, start: number, size: number): Ranks => ({
    from: Math.min(size, Math.max(0, from - start)),
    to: Math.min(size, Math.max(0, to - start)),
  })
  const ofMisses = remembered((from) =>
    remembered((to) => keptScore(budget, given(budget, miss), count, { from, to }, score)),
  )
  const areHitsAbove = hit.low > miss.low
  const cases = outcomesOf(budget, hits).map(({ value: size, weight }) => {
    const ranks = keptRanks(count + size, selections)
    const ofHits = keptScore(budget, given(budget, hit), size, within(ranks, areHitsAbove ? count : 0, size), score)
    const { from, to } = within(ranks, areHitsAbove ? 0 : size, count)
    return plus(budget, plus(budget, ofHits, ofMisses(from)(to)), only(0, weight, hits.denominator))
  })
  return either(budget, cases)
}

function selected(selection: Selection): (hand: Hand) => Hand {
  return (hand) => {
    const { from, to } = keptRanks(hand.length, [selection])
    return hand.slice(from, to)
  }
}

/** `between` starts and ends with a selection. */
function listed(
  dice: Dice,
  count: number,
  before: readonly DieModifier[],
  between: readonly Modifier[],
  score: Score,
): Series {
  const { budget, fresh } = dice
  const pass = (hands: Hands, modifier: Modifier): Hands =>
    isSelection(modifier)
      ? mapHands(budget, hands, selected(modifier))
      : eachDie(budget, hands, remembered(becomes(dice, modifier)))
  const [opening] = between
  const trim = opening?.kind === 'keep' ? selected(opening) : undefined
  const oneDie = together(budget, before.reduce(pass, handsOf(budget, fresh)), EMPTY_HAND, trim)
  let pool = oneDie
  for (let size = 1; size < count; size++) pool = together(budget, pool, oneDie, trim)
  const { outcomes, denominator } = between.reduce(pass, pool)
  const cases = outcomes.map(({ hand, weight }) =>
    hand.reduce((sum, value) => plus(budget, sum, score(value)), only(0, weight, denominator)),
  )
  return either(budget, cases)
}

/** The dice that a modifier makes of one die. */
function becomes(dice: Dice, modifier: DieModifier): (value: number) => Hands {
  const { budget, fresh, depth } = dice
  if (modifier.kind !== 'explode') return (value) => handsOf(budget, modified(dice, only(value), modifier))
  const followedBy = (added: Hands, die: Series): Hands => {
    const [hit, miss] = split(dice, die, modifier)
    return eitherHands(budget, [handsOf(budget, miss), together(budget, handsOf(budget, hit), added)])
  }
  let added = handsOf(budget, NEVER)
  for (let more = 0; more < depth; more++) added = followedBy(added, fresh)
  return (value) => followedBy(added, only(value))
}
