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
export type Reach = { low: number; high: number }

const ANYTHING: Reach = { low: -Infinity, high: Infinity }

function around(values: readonly number[]): Reach {
  return { low: Math.min(...values), high: Math.max(...values) }
}

function comparing(left: Reach, comparator: Comparator, right: Reach): 'never' | 'sometimes' | 'always' {
  const gaps = [left.low - right.high, left.high - right.low]
  const ends = gaps.filter((gap) => holds(gap, comparator, 0)).length
  if (ends === 2) return 'always'
  const straddles = comparator === '=' && left.low <= right.high && right.low <= left.high
  return ends === 0 && !straddles ? 'never' : 'sometimes'
}

export function passing(reach: Reach, { comparator, target }: Test): ReturnType<typeof comparing> {
  return comparing(reach, comparator, { low: target, high: target })
}

/** Of each die, or of each member of a group. */
export function reachesOfMembers(node: DiceNode | GroupNode): Reach[] {
  return node.kind === 'dice' ? [reachOfOneDie(node, node.modifiers)] : node.members.map(reachOf)
}

export function reachOfOneDie(node: DiceNode, modifiers: readonly Modifier[]): Reach {
  const sides = typeof node.sides === 'object' ? reachOf(node.sides).high : node.sides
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

export function reachOf(node: Node): Reach {
  switch (node.kind) {
    case 'number':
      return reachOfNumber(node.value)
    case 'dice':
    case 'group':
      return reachOfTerm(node)
    case 'unary':
      return reachOfUnary(node.name, reachOf(node.operand))
    case 'arithmetic':
      return reachOfArithmetic(reachOf(node.left), node.operator, reachOf(node.right))
    case 'comparison': {
      const passes = comparing(reachOf(node.left), node.comparator, reachOf(node.right))
      return { low: Number(passes === 'always'), high: Number(passes !== 'never') }
    }
    case 'extreme': {
      const reaches = node.operands.map(reachOf)
      const pick = Math[node.name]
      return { low: pick(...reaches.map(({ low }) => low)), high: pick(...reaches.map(({ high }) => high)) }
    }
  }
}

/** Floats hold halves and quarters exactly. Past any other fraction, a bound is moved out by more than its error. */
function widened({ low, high }: Reach, isExact: boolean): Reach {
  return isExact ? { low, high } : { low: low - Math.abs(low) * 1e-12, high: high + Math.abs(high) * 1e-12 }
}

function isShort(value: number): boolean {
  return !Number.isFinite(value) || (Number.isInteger(value * 1024) && Math.abs(value) < 2 ** 40)
}

function reachOfNumber(value: Exact): Reach {
  if (typeof value === 'number') return { low: value, high: value }
  const near = Number(value.numerator) / Number(value.denominator)
  return Number.isFinite(near) ? widened(around([near]), 1024n % value.denominator === 0n) : ANYTHING
}

function reachOfUnary(name: Unary, { low, high }: Reach): Reach {
  if (name === 'negate') return { low: -high, high: -low }
  if (name === 'abs') return { low: Math.max(low, -high, 0), high: Math.max(-low, high) }
  return { low: Math[name](low), high: Math[name](high) }
}

function reachOfArithmetic(left: Reach, operator: Operator, right: Reach): Reach {
  if (operator === '-') return reachOfArithmetic(left, '+', reachOfUnary('negate', right))
  if (operator === '/' && right.low <= 0 && right.high >= 0) return ANYTHING
  // Zero times an endless reach is zero.
  const apply = (a: number, b: number): number => (operator === '*' ? a * b : a / b) || 0
  const reach =
    operator === '+'
      ? { low: left.low + right.low, high: left.high + right.high }
      : around([left.low, left.high].flatMap((a) => [apply(a, right.low), apply(a, right.high)]))
  return widened(
    reach,
    [left, right, reach].every(({ low, high }) => isShort(low) && isShort(high)),
  )
}

/** How many dice or members may be kept. */
function keptBy(node: DiceNode | GroupNode): Reach {
  const count = node.kind === 'group' ? node.members.length : node.count
  let { low, high } = typeof count === 'number' ? around([count]) : reachOfUnary('floor', reachOf(count))
  for (const modifier of node.modifiers) {
    if (modifier.kind === 'explode' && high > 0) high = Infinity
    if (modifier.kind === 'keep') [low, high] = [Math.min(low, modifier.count), Math.min(high, modifier.count)]
    if (modifier.kind === 'drop') [low, high] = [low - modifier.count, high - modifier.count]
    ;[low, high] = [Math.max(0, low), Math.max(0, high)]
  }
  return { low: Math.max(0, low), high }
}

/** What one die adds to a count. */
function reachOfScore(die: Reach, { success, failure }: Successes): Reach {
  const [passes, fails] = [passing(die, success), failure ? passing(die, failure) : 'never']
  return {
    low: Number(passes === 'always') - Number(fails !== 'never'),
    high: Number(passes !== 'never') - Number(fails === 'always'),
  }
}

function reachOfTerm(node: DiceNode | GroupNode): Reach {
  const { successes, modifiers } = node
  const members = reachesOfMembers(node).map((each) => (successes ? reachOfScore(each, successes) : each))
  if (node.kind === 'group' && modifiers.length === 0)
    return members.reduce((sum, member) => reachOfArithmetic(sum, '+', member))
  const reach = reachOfArithmetic(keptBy(node), '*', around(members.flatMap(({ low, high }) => [low, high])))
  if (node.kind === 'group' || node.sides === 'F' || successes || modifiers.at(-1)?.kind !== 'explode') return reach
  // A last explosion only adds to the total.
  return { ...reach, low: reachOfTerm({ ...node, modifiers: modifiers.slice(0, -1) }).low }
}
