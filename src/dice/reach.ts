import { holds } from './exact.ts'
import { highestFace, lowestFace } from './limits.ts'
import type { DiceNode, GroupNode, Node, Test } from './notation/syntax.ts'

/** Holds every possible value, and maybe more: a warning built on it is never a false alarm. */
type Reach = { low: number; high: number }

const ANYTHING: Reach = { low: -Infinity, high: Infinity }

/** False when no die, or no member of the group, could ever pass the test. */
export function canSucceed(node: DiceNode | GroupNode, { comparator, target }: Test): boolean {
  const reaches = node.kind === 'dice' ? [reachOfOneDie(node)] : node.members.map(reachOf)
  return reaches.some(({ low, high }) =>
    comparator === '='
      ? low <= target && target <= high
      : holds(low, comparator, target) || holds(high, comparator, target),
  )
}

function reachOfOneDie(node: DiceNode): Reach {
  const sides = typeof node.sides === 'object' ? reachOf(node.sides).high : node.sides
  const lowest = lowestFace(sides)
  const highest = highestFace(sides)
  let low = lowest
  let high = highest
  for (const modifier of node.modifiers) {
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
  }
  return { low, high }
}

function reachOf(node: Node): Reach {
  if (node.kind === 'number') return { low: node.value, high: node.value }
  if (node.kind === 'dice') return reachOfDice(node)
  if (node.kind !== 'arithmetic' || node.operator === '*' || node.operator === '/') return ANYTHING
  const left = reachOf(node.left)
  const right = reachOf(node.right)
  return node.operator === '+'
    ? { low: left.low + right.low, high: left.high + right.high }
    : { low: left.low - right.high, high: left.high - right.low }
}

function reachOfDice(node: DiceNode): Reach {
  const { count, modifiers } = node
  if (count === 0) return { low: 0, high: 0 }
  if (typeof count !== 'number' || modifiers.some(({ kind }) => kind === 'explode')) return ANYTHING
  if (node.successes) return { low: -count, high: count }
  const { low, high } = reachOfOneDie(node)
  const drops = modifiers.some(({ kind }) => kind === 'keep' || kind === 'drop')
  return { low: Math.min(count * low, drops ? 0 : Infinity), high: count * high }
}
