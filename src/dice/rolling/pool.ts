import { add, compare, type Exact, holds } from '../exact.ts'
import type { Bound, Modifier, Redraw, Selection, Successes } from '../notation/syntax.ts'
import type { Change, Die, Member } from './result.ts'

/** One more die like those of the pool. */
export type Draw = { lowest: number; highest: number; next(): number }

export function newDie(face: number): Die {
  return { face, value: face, kept: true }
}

/** One pass over the dice still kept. */
export function modify(dice: Die[], modifier: Modifier, draw: Draw): Die[] {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      select(dice, modifier)
      return dice
    case 'min':
    case 'max':
      bound(dice, modifier)
      return dice
    case 'rerollOnce':
    case 'reroll':
      reroll(dice, matcher(modifier, draw.lowest), draw, modifier.kind === 'rerollOnce')
      return dice
    case 'compound':
      compound(dice, matcher(modifier, draw.highest), draw)
      return dice
    case 'explode':
      return explode(dice, matcher(modifier, draw.highest), draw)
  }
}

export function select(pool: readonly Member<Exact>[], { kind, which, count }: Selection): void {
  const ranked = pool.filter((member) => member.kept)
  // Dropping the highest is keeping the lowest; the sort is stable, so on a tie the earlier die stays.
  const direction = (kind === 'keep') === (which === 'highest') ? -1 : 1
  ranked.sort((a, b) => direction * compare(a.value, b.value))
  const staying = kind === 'keep' ? count : Math.max(0, ranked.length - count)
  for (let rank = staying; rank < ranked.length; rank++) (ranked[rank] as Member<Exact>).kept = false
}

export function sum(pool: readonly Member<Exact>[]): Exact {
  let total: Exact = 0
  for (const member of pool) if (member.kept) total = add(total, member.value)
  return total
}

export function countSuccesses(pool: readonly Member<Exact>[], { success, failure }: Successes): number {
  let count = 0
  for (const member of pool) {
    if (!member.kept) continue
    if (holds(member.value, success.comparator, success.target)) {
      member.success = true
      count++
    }
    if (failure && holds(member.value, failure.comparator, failure.target)) {
      member.failure = true
      count--
    }
  }
  return count
}

/** What one kept die adds to a count of successes. */
export function successesOf(value: Exact, { success, failure }: Successes): number {
  const fails = failure !== null && holds(value, failure.comparator, failure.target)
  return Number(holds(value, success.comparator, success.target)) - Number(fails)
}

type Matches = (value: number) => boolean

export function matcher({ test }: Redraw, defaultFace: number): Matches {
  return (value) => (test ? holds(value, test.comparator, test.target) : value === defaultFace)
}

function change(die: Die, kind: Change['kind'], value: number): void {
  die.changes ??= []
  die.changes.push({ kind, value })
  die.value = kind === 'compounded' ? die.value + value : value
}

function bound(dice: readonly Die[], { kind, value }: Bound): void {
  for (const die of dice) {
    if (!die.kept) continue
    if (kind === 'min' && die.value < value) change(die, 'raised', value)
    if (kind === 'max' && die.value > value) change(die, 'lowered', value)
  }
}

function reroll(dice: readonly Die[], matches: Matches, draw: Draw, once: boolean): void {
  for (const die of dice) {
    while (die.kept && matches(die.value)) {
      change(die, 'rerolled', draw.next())
      if (once) break
    }
  }
}

function compound(dice: readonly Die[], matches: Matches, draw: Draw): void {
  for (const die of dice) {
    let last = die.value
    while (die.kept && matches(last)) {
      last = draw.next()
      change(die, 'compounded', last)
    }
  }
}

function explode(dice: readonly Die[], matches: Matches, draw: Draw): Die[] {
  const grown: Die[] = []
  for (let die of dice) {
    grown.push(die)
    while (die.kept && matches(die.value)) {
      die.exploded = true
      die = newDie(draw.next())
      grown.push(die)
    }
  }
  return grown
}
