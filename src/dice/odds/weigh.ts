// The twin of ../evaluate.ts: where that gives one value of a node, this gives them all, with their weights.

import { add, type Exact, negate } from '../exact.ts'
import { checkCount, checkEnding, checkSides, highestFace, lowestFace } from '../limits.ts'
import type { DiceNode, GroupNode, Node } from '../notation/syntax.ts'
import { calculate, UNARY } from '../rolling/evaluate.ts'
import { successesOf } from '../rolling/pool.ts'
import type { Budget } from './budget.ts'
import { keptRanks } from './keep.ts'
import { compared, extreme, keptMembers } from './order.ts'
import { either, only, uniform } from './series.ts'
import { certain, combine, mapSpread, payForValues, type Spread, spreadOf, sumOf } from './spread.ts'
import { plus } from './sums.ts'
import { termOdds } from './term.ts'

export type Weighing = { budget: Budget; depth: number }

export function weigh(node: Node, weighing: Weighing): Spread {
  const { budget } = weighing
  switch (node.kind) {
    case 'number':
      return certain(node.value)
    case 'dice':
      return weighDice(node, weighing)
    case 'group':
      return weighGroup(node, weighing)
    case 'unary':
      return mapSpread(budget, weigh(node.operand, weighing), UNARY[node.name])
    case 'arithmetic': {
      const { operator, position } = node
      const [left, right] = [weigh(node.left, weighing), weigh(node.right, weighing)]
      if (operator === '+') return sumOf(budget, left, right)
      if (operator === '-') return sumOf(budget, left, mapSpread(budget, right, negate))
      return combine(budget, left, right, (a, b) => calculate(a, operator, b, position), operator === '/')
    }
    case 'comparison':
      return compared(budget, weigh(node.left, weighing), node.comparator, weigh(node.right, weighing))
    case 'extreme':
      return node.operands
        .map((operand) => weigh(operand, weighing))
        .reduce((best, operand) => extreme(budget, node.name, best, operand))
  }
}

function weighDice(node: DiceNode, weighing: Weighing): Spread {
  const { budget, depth } = weighing
  const { count, sides, modifiers, successes } = node
  const counts =
    typeof count === 'number'
      ? certain(count)
      : mapSpread(budget, weigh(count, weighing), (value) => checkCount(value, node.position))
  const kinds: Spread<number | 'F'> =
    typeof sides === 'object'
      ? mapSpread(budget, weigh(sides, weighing), (value) => checkSides(value, node.sidesPosition))
      : { outcomes: [{ value: sides, weight: 1n }], denominator: 1n }
  for (const kind of kinds.outcomes) checkEnding(modifiers, kind.value)
  const denominator = counts.denominator * kinds.denominator
  const cases = kinds.outcomes.flatMap((kind) => {
    const fresh = uniform(budget, lowestFace(kind.value), highestFace(kind.value))
    return counts.outcomes.map(({ value, weight }) => {
      const term = termOdds({ budget, fresh, depth, successes }, value, modifiers)
      return denominator === 1n ? term : plus(budget, term, only(0, weight * kind.weight, denominator))
    })
  })
  return spreadOf(budget, either(budget, cases))
}

function weighGroup(node: GroupNode, weighing: Weighing): Spread {
  const { budget } = weighing
  const members = node.members.map((member) => weigh(member, weighing))
  const score = (value: Exact): Exact => (node.successes ? successesOf(value, node.successes) : value)
  const { from, to } = keptRanks(members.length, node.modifiers)
  if (to - from === members.length) {
    return members.map((member) => mapSpread(budget, member, score)).reduce((sum, next) => sumOf(budget, sum, next))
  }
  if (to - from === 1 && (from === 0 || to === members.length)) {
    const kept = members.reduce((best, member) => extreme(budget, from === 0 ? 'min' : 'max', best, member))
    return mapSpread(budget, kept, score)
  }
  const { outcomes, denominator } = keptMembers(budget, members, { from, to })
  payForValues(budget, outcomes.length * (to - from), members)
  const sums = outcomes.map(({ value, weight }) => ({ value: value.map(score).reduce(add, 0), weight }))
  // Mapping gathers the lists that have the same sum.
  return mapSpread(budget, { outcomes: sums, denominator }, (sum) => sum)
}
