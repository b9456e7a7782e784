// What the modifiers that look at one die at a time make of its odds.

import type { Bound, Redraw, Successes } from '../notation/syntax.ts'
import { matcher, successesOf } from '../rolling/pool.ts'
import type { Budget } from './budget.ts'
import { either, given, mapSeries, only, type Series, weightOf, where } from './series.ts'
import { plus } from './sums.ts'

export type DieModifier = Bound | Redraw

/** What the dice of one term share. `fresh` is a die just drawn; `depth` is the most dice that one may add. */
export type Dice = { budget: Budget; fresh: Series; depth: number; successes: Successes | null }

/** The cases where a die matches the modifier's test, and those where it does not. */
export function split({ budget, fresh }: Dice, die: Series, redraw: Redraw): [hit: Series, miss: Series] {
  const explodes = redraw.kind === 'explode' || redraw.kind === 'compound'
  const matches = matcher(redraw, explodes ? fresh.low + fresh.weights.length - 1 : fresh.low)
  return [where(budget, die, matches), where(budget, die, (value) => !matches(value))]
}

/** The value of a die after a modifier. An explosion's new dice are added to it, as `!!` does. */
export function modified(dice: Dice, die: Series, modifier: DieModifier): Series {
  const { budget, fresh } = dice
  switch (modifier.kind) {
    case 'min':
      return mapSeries(budget, die, (value) => Math.max(value, modifier.value))
    case 'max':
      return mapSeries(budget, die, (value) => Math.min(value, modifier.value))
    case 'rerollOnce':
    case 'reroll': {
      const [hit, miss] = split(dice, die, modifier)
      const again = modifier.kind === 'reroll' ? given(budget, split(dice, fresh, modifier)[1]) : fresh
      return either(budget, [miss, plus(budget, only(0, weightOf(budget, hit), hit.denominator), again)])
    }
    case 'explode':
    case 'compound':
      return exploded(dice, die, modifier, (part) => part)
  }
}

/** All that one die brings to the term's value, with the dice that it adds. */
export function scoreOf(dice: Dice, die: Series, modifiers: readonly DieModifier[]): Series {
  const { budget, successes } = dice
  const [next, ...rest] = modifiers
  if (die.weights.length === 0) return die
  if (!next) return successes ? mapSeries(budget, die, (value) => successesOf(value, successes)) : die
  if (next.kind === 'explode') return exploded(dice, die, next, (part) => scoreOf(dice, part, rest))
  return scoreOf(dice, modified(dice, die, next), rest)
}

function exploded(dice: Dice, die: Series, redraw: Redraw, score: (part: Series) => Series): Series {
  const { budget, fresh, depth } = dice
  const scores = (whole: Series): [Series, Series] => {
    const [hit, miss] = split(dice, whole, redraw)
    return [score(hit), score(miss)]
  }
  const [hit, miss] = scores(fresh)
  const [firstHit, firstMiss] = die === fresh ? [hit, miss] : scores(die)
  // The last die allowed must miss: the rolls where it hits are the ones left out.
  let added = miss
  for (let more = 1; more < depth; more++) added = either(budget, [miss, plus(budget, hit, added)])
  return either(budget, [firstMiss, plus(budget, firstHit, added)])
}
