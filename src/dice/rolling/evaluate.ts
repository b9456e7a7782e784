import { refuse } from '../error.ts'
import { abs, add, ceil, compare, divide, type Exact, floor, holds, multiply, negate, round, toJson } from '../exact.ts'
import { checkCount, checkEnding, checkSides, highestFace, limits, lowestFace } from '../limits.ts'
import type { DiceNode, GroupNode, Node, Operator, Unary } from '../notation/syntax.ts'
import { countSuccesses, type Draw, modify, newDie, select, sum } from './pool.ts'
import type { Die, Term } from './result.ts'
import { checkFace } from './script.ts'

/** Gives one face from `lowest` to `highest`. */
export type Faces = (lowest: number, highest: number) => number

/** A roll under way: where its faces come from, how many it drew, and the terms it settled. */
export type Rolling = { text: string; faces: Faces; draws: number; terms: Term[] }

export const UNARY: Record<Unary, (value: Exact) => Exact> = { negate, floor, ceil, round, abs }

export function evaluate(node: Node, rolling: Rolling): Exact {
  switch (node.kind) {
    case 'number':
      return node.value
    case 'dice':
      return rollDice(node, rolling)
    case 'group':
      return rollGroup(node, rolling)
    case 'unary':
      return UNARY[node.name](evaluate(node.operand, rolling))
    case 'arithmetic':
      return calculate(evaluate(node.left, rolling), node.operator, evaluate(node.right, rolling), node.position)
    case 'comparison':
      return holds(evaluate(node.left, rolling), node.comparator, evaluate(node.right, rolling)) ? 1 : 0
    case 'extreme': {
      const better = node.name === 'max' ? 1 : -1
      return node.operands
        .map((operand) => evaluate(operand, rolling))
        .reduce((best, value) => (better * compare(value, best) > 0 ? value : best))
    }
  }
}

/** The value of a node that holds no dice. */
export function evaluateConstant(node: Node): Exact {
  return evaluate(node, { text: '', faces: noFaces, draws: 0, terms: [] })
}

function noFaces(): never {
  throw new Error('A constant holds no dice.')
}

export function calculate(left: Exact, operator: Operator, right: Exact, position: number): Exact {
  switch (operator) {
    case '+':
      return add(left, right)
    case '-':
      return add(left, negate(right))
    case '*':
      return multiply(left, right)
    case '/':
      return right === 0 ? refuse('dice.divisionByZero', { position }) : divide(left, right)
  }
}

function rollDice(node: DiceNode, rolling: Rolling): number {
  const { position, start, end } = node
  const count = typeof node.count === 'number' ? node.count : checkCount(evaluate(node.count, rolling), position)
  let { sides } = node
  if (typeof sides === 'object') {
    sides = checkSides(evaluate(sides, rolling), node.sidesPosition)
    checkEnding(node.modifiers, sides)
  }
  const lowest = lowestFace(sides)
  const highest = highestFace(sides)
  let dice: Die[] = []
  while (dice.length < count) dice.push(newDie(drawFace(rolling, lowest, highest, position)))
  if (node.modifiers.length > 0) {
    const draw: Draw = { lowest, highest, next: () => drawFace(rolling, lowest, highest, position) }
    for (const modifier of node.modifiers) dice = modify(dice, modifier, draw)
  }
  // The limits on draws and sides keep a sum of dice far below 2^53.
  const value = node.successes ? countSuccesses(dice, node.successes) : (sum(dice) as number)
  record({ kind: 'dice', notation: rolling.text.slice(start, end), start, end, sides, dice, value }, node, rolling)
  return value
}

function drawFace(rolling: Rolling, lowest: number, highest: number, position: number): number {
  if (++rolling.draws > limits.draws) refuse('dice.tooManyDraws', { position, limit: limits.draws })
  // `+ 0` turns a scripted -0 into 0.
  return checkFace(rolling.faces(lowest, highest), lowest, highest, rolling.draws) + 0
}

function rollGroup(node: GroupNode, rolling: Rolling): Exact {
  const { start, end } = node
  const pool = node.members.map((member) => ({ value: evaluate(member, rolling), kept: true }))
  for (const selection of node.modifiers) select(pool, selection)
  const value = node.successes ? countSuccesses(pool, node.successes) : sum(pool)
  const members = pool.map((member) => ({ ...member, value: toJson(member.value) }))
  const notation = rolling.text.slice(start, end)
  record({ kind: 'group', notation, start, end, members, value: toJson(value) }, node, rolling)
  return value
}

function record(term: Term, { label, successes }: DiceNode | GroupNode, rolling: Rolling): void {
  if (label !== null) term.label = label
  if (successes) term.counted = true
  rolling.terms.push(term)
}
