import { type DieSource, seededDice } from '../../dice/rolling/sources.ts'
import type { RawEntities } from '../entities.ts'
import type { Dice, Grade, Play, RollSpec } from '../play.ts'
import type { GameTypes } from '../state.ts'
import { isRefusal, refuse } from '../words/shared.ts'
import { type Chooser, DryRun, throwDice } from './dry-run.ts'
import { type Estimate, exactly, proportion } from './estimate.ts'

/** Exact chances: each outcome's weight over one denominator, in lowest terms. */
export interface Odds<O extends string = string> {
  weights: Map<O, bigint>
  denominator: bigint
}

export interface OddsQuery<S extends GameTypes, O extends string> {
  /** Plays the rule. What it returns is the outcome, unless an event has settled the question first. */
  rule(play: Play<S>): O
  /** Settles the question on an event, so that what follows is not explored. */
  settle?(event: S['event']): O | undefined
  /** Makes the choices. By default, each question's suggested option is taken with no stake. */
  tactic?: Chooser
}

const maxPaths = 20_000
/** A path with more rolls than this is in a loop that has no bound. */
const longestPath = 200
/** A sample with more rolls than this will never end. */
const longestSample = 100_000

const settled = Symbol('settled')

/** Runs a query's rule up to its outcome. */
abstract class QueryRun<S extends GameTypes, O extends string> extends DryRun<S> {
  readonly #query: OddsQuery<S, O>
  #outcome: O | undefined
  protected rolls = 0

  constructor(entities: RawEntities, query: OddsQuery<S, O>) {
    super(entities, query.tactic)
    this.#query = query
  }

  outcome(): O {
    this.reset()
    this.rolls = 0
    try {
      return this.#query.rule(this)
    } catch (thrown) {
      if (thrown === settled && this.#outcome !== undefined) return this.#outcome
      throw thrown
    }
  }

  flavour(dice: Dice): number {
    return dice.count
  }

  report(event: S['event']): void {
    this.#outcome = this.#query.settle?.(event)
    if (this.#outcome !== undefined) throw settled
  }

  follow(): void {
    // Odds are those of one command.
  }
}

const knownSums = new Map<string, bigint[]>()

/** How many throws give each sum, from the lowest. */
function sums({ count, sides }: Dice): bigint[] {
  const key = `${count}d${sides}`
  let weights = knownSums.get(key)
  if (weights) return weights
  weights = [1n]
  for (let die = 0; die < count; die++) {
    const before: bigint[] = weights
    let window = 0n
    weights = Array.from({ length: before.length + sides - 1 }, (_, index) => {
      window += (before[index] ?? 0n) - (before[index - sides] ?? 0n)
      return window
    })
  }
  knownSums.set(key, weights)
  return weights
}

/** A roll on the current path. Its weights and total count the throws of every roll down to it. */
interface Fork {
  grades: Grade[]
  weights: bigint[]
  total: bigint
  taken: number
}

function weightOf(fork: Fork | undefined): bigint {
  return fork?.weights[fork.taken] ?? 1n
}

function forkOf(dice: Dice, gradeOf: (total: number) => Grade, above: Fork | undefined): Fork {
  const throws = new Map<Grade, bigint>()
  for (const [offset, count] of sums(dice).entries()) {
    const grade = gradeOf(dice.count + offset)
    throws.set(grade, (throws.get(grade) ?? 0n) + count)
  }
  const total = BigInt(dice.sides) ** BigInt(dice.count) * (above?.total ?? 1n)
  return {
    grades: [...throws.keys()],
    weights: [...throws.values()].map((count) => count * weightOf(above)),
    total,
    taken: 0,
  }
}

/** Follows each path through the tree of grades in turn, and extends the tree where a path is new. */
class TreeWalk<S extends GameTypes, O extends string> extends QueryRun<S, O> {
  readonly forks: Fork[] = []

  grade<G extends Grade>(dice: Dice, _spec: RollSpec, gradeOf: (total: number) => G): G {
    if (this.rolls === longestPath) refuse('oddsTooCostly', { limit: maxPaths })
    if (this.rolls === this.forks.length) this.forks.push(forkOf(dice, gradeOf, this.forks.at(-1)))
    const { grades, taken } = this.forks[this.rolls++] as Fork
    return grades[taken] as G
  }

  /** Moves to the next path; false when there is none. */
  backtrack(): boolean {
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.grades.length) return true
      this.forks.pop()
    }
    return false
  }
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b)
}

function addPath<O extends string>(odds: Odds<O>, outcome: O, weight: bigint, total: bigint): void {
  if (odds.denominator % total !== 0n) {
    const scale = total / gcd(odds.denominator, total)
    for (const [key, value] of odds.weights) odds.weights.set(key, value * scale)
    odds.denominator *= scale
  }
  odds.weights.set(outcome, (odds.weights.get(outcome) ?? 0n) + weight * (odds.denominator / total))
}

function enumerate<S extends GameTypes, O extends string>(
  entities: RawEntities,
  query: OddsQuery<S, O>,
  limit: number,
): Odds<O> {
  const odds: Odds<O> = { weights: new Map(), denominator: 1n }
  const walk = new TreeWalk(entities, query)
  let paths = 0
  do {
    if (++paths > limit) refuse('oddsTooCostly', { limit })
    const outcome = walk.outcome()
    const last = walk.forks.at(-1)
    addPath(odds, outcome, weightOf(last), last?.total ?? 1n)
  } while (walk.backtrack())
  const common = [...odds.weights.values()].reduce(gcd, odds.denominator)
  return {
    weights: new Map([...odds.weights].map(([outcome, weight]) => [outcome, weight / common])),
    denominator: odds.denominator / common,
  }
}

/** The exact odds of a rule, found by running it once for each path through its rolls. */
export function oddsOf<S extends GameTypes, O extends string>(entities: RawEntities, query: OddsQuery<S, O>): Odds<O> {
  return enumerate(entities, query, maxPaths)
}

/** An outcome's chance from 0 to 1, for display. Dividing as floats would overflow on large weights. */
export function chanceIn<O extends string>({ weights, denominator }: Odds<O>, outcome: O): number {
  return Number(((weights.get(outcome) ?? 0n) * 10n ** 12n) / denominator) / 1e12
}

class Sample<S extends GameTypes, O extends string> extends QueryRun<S, O> {
  readonly #die: DieSource

  constructor(entities: RawEntities, query: OddsQuery<S, O>, die: DieSource) {
    super(entities, query)
    this.#die = die
  }

  grade<G extends Grade>(dice: Dice, _spec: RollSpec, gradeOf: (total: number) => G): G {
    if (++this.rolls > longestSample) refuse('oddsTooCostly', { limit: maxPaths })
    return gradeOf(throwDice(this.#die, dice))
  }
}

export interface Chances<O extends string = string> {
  /** How many times the rule was played, if the figures are sampled: they must then be shown as such. */
  samples: number | undefined
  /** Those that are possible or, if sampled, that came up. */
  outcomes: O[]
  /** From 0 to 1. */
  of(outcome: O): Estimate
}

export interface Sampling {
  /** How many paths to follow before sampling instead. 0 samples at once. */
  paths?: number
  samples?: number
  /** Fixed by default, so that a figure does not flicker each time it is shown. */
  seed?: number | string
}

/** The odds of any rule: exact where that is affordable, or else sampled, with 95% intervals. */
export function chancesOf<S extends GameTypes, O extends string>(
  entities: RawEntities,
  query: OddsQuery<S, O>,
  { paths = maxPaths, samples = 2000, seed = 'odds' }: Sampling = {},
): Chances<O> {
  try {
    const odds = enumerate(entities, query, paths)
    return { samples: undefined, outcomes: [...odds.weights.keys()], of: (outcome) => exactly(chanceIn(odds, outcome)) }
  } catch (thrown) {
    if (!isRefusal(thrown, 'oddsTooCostly')) throw thrown
  }
  const counts = new Map<O, number>()
  const sample = new Sample(entities, query, seededDice(seed))
  for (let taken = 0; taken < samples; taken++) {
    const outcome = sample.outcome()
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1)
  }
  return { samples, outcomes: [...counts.keys()], of: (outcome) => proportion(counts.get(outcome) ?? 0, samples) }
}
