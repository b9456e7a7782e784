import { type Exact, holds } from './exact.ts'
import { highestFace, lowestFace } from './limits.ts'
import type {
  Comparator,
  DiceNode,
  GroupNode,
  Modifier,
  Node,
  Operator,
  Successes,
  Test,
  Unary,
} from './notation/syntax.ts'

/** Holds every possible value, and maybe more: what is said from it to be certain or impossible really is. */
export type Range = { low: number; high: number }

const ANYTHING: Range = { low: -Infinity, high: Infinity }

function around(values: readonly number[]): Range {
  return { low: Math.min(...values), high: Math.max(...values) }
}

function comparing(left: Range, comparator: Comparator, right: Range): 'never' | 'sometimes' | 'always' {
  const gaps = [left.low - right.high, left.high - right.low]
  const ends = gaps.filter((gap) => holds(gap, comparator, 0)).length
  if (ends === 2) return 'always'
  const straddles = comparator === '=' && left.low <= right.high && right.low <= left.high
  return ends === 0 && !straddles ? 'never' : 'sometimes'
}

export function passing(range: Range, { comparator, target }: Test): ReturnType<typeof comparing> {
  return comparing(range, comparator, { low: target, high: target })
}

/** Of each die, or of each member of a group. */
export function rangesOfMembers(node: DiceNode | GroupNode): Range[] {
  return node.kind === 'dice' ? [rangeOfOneDie(node, node.modifiers)] : node.members.map(rangeOf)
}

export function rangeOfOneDie(node: DiceNode, modifiers: readonly Modifier[]): Range {
  const sides = typeof node.sides === 'object' ? rangeOf(node.sides).high : node.sides
  const [lowest, highest] = [lowestFace(sides), highestFace(sides)]
  let [low, high] = [lowest, highest]
  for (const modifier of modifiers) {
    if (modifier.kind === 'min' || modifier.kind === 'max') {
      const bound = modifier.kind === 'min' ? Math.max : Math.min
      low = bound(low, modifier.value)
      high = bound(high, modifier.value)
    } else if (modifier.kind === 'compound') {
      high = Infinity
      if (lowest < 0) low = -Infinity
    } else if (modifier.kind !== 'keep' && modifier.kind !== 'drop') {
      low = Math.min(low, lowest)
      high = Math.max(high, highest)
    }
    if (modifier.kind === 'reroll' && low === lowest) low = lowestStanding(lowest, modifier.test)
  }
  return { low, high }
}

/** The lowest face that `rr` lets stand. */
function lowestStanding(lowest: number, test: Test | null): number {
  if (!test) return lowest + 1
  if (test.comparator === '<') return Math.max(lowest, test.target)
  if (test.comparator === '<=') return Math.max(lowest, test.target + 1)
  return test.comparator === '=' && test.target === lowest ? lowest + 1 : lowest
}

export function rangeOf(node: Node): Range {
  switch (node.kind) {
    case 'number':
      return rangeOfNumber(node.value)
    case 'dice':
    case 'group':
      return rangeOfTerm(node)
    case 'unary':
      return rangeOfUnary(node.name, rangeOf(node.operand))
    case 'arithmetic':
      return rangeOfArithmetic(rangeOf(node.left), node.operator, rangeOf(node.right))
    case 'comparison': {
      const passes = comparing(rangeOf(node.left), node.comparator, rangeOf(node.right))
      return { low: Number(passes === 'always'), high: Number(passes !== 'never') }
    }
    case 'extreme': {
      const ranges = node.operands.map(rangeOf)
      const pick = Math[node.name]
      return { low: pick(...ranges.map(({ low }) => low)), high: pick(...ranges.map(({ high }) => high)) }
    }
  }
}

/** Floats hold halves and quarters exactly. Past any other fraction, a bound is moved out by more than its error. */
function widened({ low, high }: Range, isExact: boolean): Range {
  return isExact ? { low, high } : { low: low - Math.abs(low) * 1e-12, high: high + Math.abs(high) * 1e-12 }
}

function isShort(value: number): boolean {
  return !Number.isFinite(value) || (Number.isInteger(value * 1024) && Math.abs(value) < 2 ** 40)
}

function rangeOfNumber(value: Exact): Range {
  if (typeof value === 'number') return { low: value, high: value }
  const near = Number(value.numerator) / Number(value.denominator)
  return Number.isFinite(near) ? widened(around([near]), 1024n % value.denominator === 0n) : ANYTHING
}

function rangeOfUnary(name: Unary, { low, high }: Range): Range {
  if (name === 'negate') return { low: -high, high: -low }
  if (name === 'abs') return { low: Math.max(low, -high, 0), high: Math.max(-low, high) }
  return { low: Math[name](low), high: Math[name](high) }
}

function rangeOfArithmetic(left: Range, operator: Operator, right: Range): Range {
  if (operator === '-') return rangeOfArithmetic(left, '+', rangeOfUnary('negate', right))
  if (operator === '/' && right.low <= 0 && right.high >= 0) return ANYTHING
  // Zero times an endless range is zero.
  const apply = (a: number, b: number): number => (operator === '*' ? a * b : a / b) || 0
  const range =
    operator === '+'
      ? { low: left.low + right.low, high: left.high + right.high }
      : around([left.low, left.high].flatMap((a) => [apply(a, right.low), apply(a, right.high)]))
  return widened(
    range,
    [left, right, range].every(({ low, high }) => isShort(low) && isShort(high)),
  )
}

/** How many dice or members may be kept. */
function keptBy(node: DiceNode | GroupNode): Range {
  const count = node.kind === 'group' ? node.members.length : node.count
  let { low, high } = typeof count === 'number' ? around([count]) : rangeOfUnary('floor', rangeOf(count))
  for (const modifier of node.modifiers) {
    if (modifier.kind === 'explode' && high > 0) high = Infinity
    if (modifier.kind === 'keep') [low, high] = [Math.min(low, modifier.count), Math.min(high, modifier.count)]
    if (modifier.kind === 'drop') [low, high] = [low - modifier.count, high - modifier.count]
    ;[low, high] = [Math.max(0, low), Math.max(0, high)]
  }
  return { low: Math.max(0, low), high }
}

/** What one die adds to a count. */
function rangeOfScore(die: Range, { success, failure }: Successes): Range {
  const [passes, fails] = [passing(die, success), failure ? passing(die, failure) : 'never']
  return {
    low: Number(passes === 'always') - Number(fails !== 'never'),
    high: Number(passes !== 'never') - Number(fails === 'always'),
  }
}

function rangeOfTerm(node: DiceNode | GroupNode): Range {
  const { successes, modifiers } = node
  const members = rangesOfMembers(node).map((each) => (successes ? rangeOfScore(each, successes) : each))
  if (node.kind === 'group' && modifiers.length === 0)
    return members.reduce((sum, member) => rangeOfArithmetic(sum, '+', member))
  const range = rangeOfArithmetic(keptBy(node), '*', around(members.flatMap(({ low, high }) => [low, high])))
  if (node.kind === 'group' || node.sides === 'F' || successes || modifiers.at(-1)?.kind !== 'explode') return range
  // A last explosion only adds to the total.
  return { ...range, low: rangeOfTerm({ ...node, modifiers: modifiers.slice(0, -1) }).low }
}
