import { refuse } from './label.ts'
import { type Dice, type Grade, type Option, optionNamed, type Play, type Question, type RollSpec } from './play.ts'
import { Stage } from './stage.ts'
import type { Entities, Id, Shape } from './state.ts'

/** Exact chances: each outcome's weight over one denominator, in lowest terms. */
export interface Odds<O extends string = string> {
  weights: Map<O, bigint>
  denominator: bigint
}

export interface OddsQuery<S extends Shape, O extends string> {
  /** Plays the rule. What it returns is the outcome, unless an event has settled the question first. */
  rule(play: Play<S>): O
  /** Settles the question on an event, so that what follows is not explored. */
  settle?(event: S['event']): O | undefined
  /** Makes the choices. By default, each question's suggested option is taken with no stake. */
  tactic?(who: Id, question: Question): { option: string; stake?: number } | undefined
}

const mostPaths = 20_000
/** A path with more rolls than this is in a loop that has no bound. */
const longestPath = 200

interface Fork {
  branches: [grade: Grade, weight: bigint][]
  total: bigint
  taken: number
}

/** How many throws give each sum; the index is the sum. */
function sums({ count, sides }: Dice): bigint[] {
  let weights = [1n]
  for (let die = 0; die < count; die++) {
    const next = new Array<bigint>(weights.length + sides).fill(0n)
    weights.forEach((weight, total) => {
      for (let face = 1; face <= sides; face++) next[total + face] = (next[total + face] ?? 0n) + weight
    })
    weights = next
  }
  return weights
}

function forkOf(dice: Dice, gradeOf: (total: number) => Grade): Fork {
  const branches = new Map<Grade, bigint>()
  sums(dice).forEach((weight, total) => {
    if (weight === 0n) return
    const grade = gradeOf(total)
    branches.set(grade, (branches.get(grade) ?? 0n) + weight)
  })
  return { branches: [...branches], total: BigInt(dice.sides) ** BigInt(dice.count), taken: 0 }
}

const settled = Symbol('settled')

/** Follows one path through the tree of grades, and extends it where it is new. */
class Walk<S extends Shape, O extends string> extends Stage<S> implements Play<S> {
  readonly #forks: Fork[]
  readonly #query: OddsQuery<S, O>
  #depth = 0
  #ids = 0
  #outcome: O | undefined

  constructor(entities: Entities, query: OddsQuery<S, O>, forks: Fork[]) {
    super(entities)
    this.#query = query
    this.#forks = forks
  }

  outcome(): O {
    try {
      return this.#query.rule(this)
    } catch (thrown) {
      if (thrown === settled && this.#outcome !== undefined) return this.#outcome
      throw thrown
    }
  }

  newId(): Id {
    return `odds-${++this.#ids}`
  }

  roll(dice: Dice, spec: RollSpec): number {
    return this.grade(dice, spec, (total) => total)
  }

  grade<G extends Grade>(dice: Dice, _spec: RollSpec, gradeOf: (total: number) => G): G {
    if (this.#depth === longestPath) refuse('oddsTooCostly', { limit: mostPaths })
    const fork = this.#forks[this.#depth] ?? forkOf(dice, gradeOf)
    this.#forks[this.#depth++] = fork
    return fork.branches[fork.taken]?.[0] as G
  }

  flavour(dice: Dice): number {
    return dice.count
  }

  ask<C extends Option>(who: Id, question: Question<C>): { choice: C; stake: number } {
    const wanted = this.#query.tactic?.(who, question)
    const choice = (wanted && optionNamed(question, wanted.option)) ?? question.suggested
    return { choice, stake: Math.min(wanted?.stake ?? 0, question.stake?.most ?? 0) }
  }

  each<T, R>(items: readonly T[], rule: (item: T) => R): R[] {
    return items.map((item) => rule(item))
  }

  report(event: S['event']): void {
    this.#outcome = this.#query.settle?.(event)
    if (this.#outcome !== undefined) throw settled
  }

  milestone(): boolean {
    return false
  }

  follow(): void {
    // Odds are those of one command.
  }
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b)
}

function addPath<O extends string>(odds: Odds<O>, outcome: O, forks: readonly Fork[]): void {
  let weight = 1n
  let total = 1n
  for (const fork of forks) {
    weight *= fork.branches[fork.taken]?.[1] ?? 0n
    total *= fork.total
  }
  const scale = total / gcd(odds.denominator, total)
  if (scale > 1n) for (const [key, value] of odds.weights) odds.weights.set(key, value * scale)
  odds.denominator *= scale
  odds.weights.set(outcome, (odds.weights.get(outcome) ?? 0n) + weight * (odds.denominator / total))
}

/** Moves to the next path; false when there is none. */
function backtrack(forks: Fork[]): boolean {
  for (let last = forks.at(-1); last; last = forks.at(-1)) {
    if (++last.taken < last.branches.length) return true
    forks.pop()
  }
  return false
}

/** The exact odds of a rule, found by running it once for each path through its rolls. */
export function oddsOf<S extends Shape, O extends string>(entities: Entities, query: OddsQuery<S, O>): Odds<O> {
  const odds: Odds<O> = { weights: new Map(), denominator: 1n }
  const forks: Fork[] = []
  let paths = 0
  do {
    if (++paths > mostPaths) refuse('oddsTooCostly', { limit: mostPaths })
    addPath(odds, new Walk(entities, query, forks).outcome(), forks)
  } while (backtrack(forks))
  const common = [...odds.weights.values()].reduce(gcd, odds.denominator)
  return {
    weights: new Map([...odds.weights].map(([outcome, weight]) => [outcome, weight / common])),
    denominator: odds.denominator / common,
  }
}

/** An outcome's chance from 0 to 1, for display. Dividing as floats would overflow on large weights. */
export function chanceIn<O extends string>({ weights, denominator }: Odds<O>, outcome: O): number {
  return Number(((weights.get(outcome) ?? 0n) * 10n ** 12n) / denominator) / 1e12
}
