import { refuse } from './error.ts'
import { compare, type Exact, floor, holds, toJson } from './exact.ts'
import type { Modifier } from './notation/syntax.ts'

export const limits = {
  length: 500,
  nesting: 20,
  number: 1_000_000,
  dice: 1000,
  sides: 1_000_000,
  repeat: 100,
  draws: 10_000,
  total: 1e15,
  depth: 100,
} as const

// The checks below round a computed value down before judging it.

export function checkCount(value: Exact, position: number): number {
  const count = floor(value)
  if (compare(count, 0) < 0) refuse('dice.negativeCount', { position, count: toJson(count) })
  if (typeof count === 'number' && count <= limits.dice) return count
  return refuse('dice.tooManyDice', { position, count: toJson(count), limit: limits.dice })
}

export function checkSides(value: Exact, position: number): number {
  const sides = floor(value)
  if (compare(sides, 1) < 0) refuse('dice.tooFewSides', { position, sides: toJson(sides), limit: 1 })
  if (typeof sides === 'number' && sides <= limits.sides) return sides
  return refuse('dice.tooManySides', { position, sides: toJson(sides), limit: limits.sides })
}

export function checkTotal(value: Exact, position: number): number {
  const total = floor(value)
  if (typeof total === 'number' && Math.abs(total) <= limits.total) return total
  return refuse('dice.totalTooLarge', { position, limit: limits.total })
}

export function lowestFace(sides: number | 'F'): number {
  return sides === 'F' ? -1 : 1
}

export function highestFace(sides: number | 'F'): number {
  return sides === 'F' ? 1 : sides
}

/** Refuses an explosion or a repeated reroll that no face would stop. */
export function checkEnding(modifiers: readonly Modifier[], sides: number | 'F'): void {
  for (const modifier of modifiers) {
    if (modifier.kind !== 'reroll' && modifier.kind !== 'explode' && modifier.kind !== 'compound') continue
    const { kind, test, position } = modifier
    // A test matches one unbroken run of faces, so the two ends decide.
    const endless = test
      ? holds(lowestFace(sides), test.comparator, test.target) &&
        holds(highestFace(sides), test.comparator, test.target)
      : sides === 1
    if (endless) refuse(kind === 'reroll' ? 'dice.endlessReroll' : 'dice.endlessExplosion', { position })
  }
}
