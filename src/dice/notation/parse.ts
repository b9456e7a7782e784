import { refuse } from '../error.ts'
import { checkCount, checkEnding, checkSides, checkTotal, limits } from '../limits.ts'
import type { Problem } from '../problem.ts'
import { canSucceed } from '../reach.ts'
import { evaluateConstant } from '../rolling/evaluate.ts'
import { parseModifier, parseSuccesses } from './parse-modifiers.ts'
import { printable } from './printable.ts'
import { isComparator, Scanner, type Token } from './scanner.ts'
import type { DiceNode, Formula, GroupNode, Node } from './syntax.ts'

/** Reads a roll, refusing all that can be refused before a die is thrown. */
export function parse(text: string): Formula {
  if (typeof text !== 'string') refuse('dice.notText')
  if (text.length > limits.length) {
    let length = 0
    for (const _ of text) length++
    if (length > limits.length) refuse('dice.tooLong', { position: limits.length + 1, length, limit: limits.length })
  }
  return new Parser(text).formula()
}

const OPENS_A_VALUE: readonly Token[] = ['number', 'd', '(', '{', 'floor', 'ceil', 'round', 'abs']

/** Recursive descent: one method for each rank, loosest first. */
class Parser {
  readonly scanner: Scanner
  private readonly labels: string[] = []
  private readonly warnings: Problem[] = []
  private depth = 0
  /** Dice terms read so far: a stretch that leaves it unchanged is dice-free. */
  private diceSeen = 0
  /** Where the innermost expression, parenthesis or argument starts. */
  private opening = 0

  constructor(text: string) {
    this.scanner = new Scanner(text)
  }

  formula(): Formula {
    const { scanner, labels, warnings } = this
    const { token, position } = scanner
    if (token === 'end') refuse('dice.empty', { position })
    let repeat = 1
    let body: Node
    if (token === 'repeat') {
      const open = this.openCall()
      repeat = scanner.value
      if (!scanner.take('number') || !scanner.take(',')) refuse('dice.repeatForm', { position })
      if (repeat < 1 || repeat > limits.repeat)
        refuse('dice.repeatCount', { position, count: repeat, limit: limits.repeat })
      body = this.expression()
      this.close(')', open)
      if (scanner.token !== 'end') refuse('dice.repeatForm', { position })
    } else {
      body = this.expression()
      if (scanner.token !== 'end') this.refuseLeftover()
    }
    return { text: scanner.text, body, repeat, labels, comment: scanner.comment(), warnings }
  }

  computedTarget(): number {
    const { position } = this.scanner
    const seen = this.diceSeen
    const target = this.parenthesis()
    if (this.diceSeen > seen) refuse('dice.diceInTarget', { position })
    return checkTotal(evaluateConstant(target), position)
  }

  private expression(): Node {
    const { scanner } = this
    const outer = this.opening
    this.opening = scanner.start
    let node = this.sum()
    const comparator = scanner.token
    if (isComparator(comparator)) {
      scanner.advance()
      node = { kind: 'comparison', comparator, left: node, right: this.sum() }
      if (isComparator(scanner.token)) refuse('dice.chainedComparison', { position: scanner.position })
    }
    this.opening = outer
    return node
  }

  private sum(): Node {
    const { scanner } = this
    let left = this.product()
    while (scanner.token === '+' || scanner.token === '-') {
      const { token: operator, position } = scanner
      scanner.advance()
      left = { kind: 'arithmetic', operator, left, right: this.product(), position }
    }
    return left
  }

  private product(): Node {
    const { scanner } = this
    let left = this.signed()
    while (scanner.token === '*' || scanner.token === '/') {
      const { token: operator, position } = scanner
      const seen = this.diceSeen
      scanner.advance()
      const right = this.signed()
      if (operator === '/' && this.diceSeen === seen && evaluateConstant(right) === 0) {
        refuse('dice.divisionByZero', { position })
      }
      left = { kind: 'arithmetic', operator, left, right, position }
    }
    return left
  }

  private signed(): Node {
    let negative = false
    for (;;) {
      if (this.scanner.take('-')) negative = !negative
      else if (!this.scanner.take('+')) break
    }
    const operand = this.operand()
    return negative ? { kind: 'unary', name: 'negate', operand } : operand
  }

  private operand(): Node {
    const { scanner } = this
    const { token, start, position, value } = scanner
    const seen = this.diceSeen
    let node: Node
    switch (token) {
      case 'd':
        return this.dice(null, start, position)
      case '{':
        return this.group()
      case 'number':
        scanner.advance()
        if (scanner.token === 'd') return this.dice(checkCount(value, position), start, position)
        node = { kind: 'number', value }
        break
      case '(':
        node = this.parenthesis()
        if (scanner.token !== 'd') break
        return this.dice(this.diceSeen > seen ? node : checkCount(evaluateConstant(node), position), start, position)
      case 'min':
      case 'max':
        node = { kind: 'extreme', name: token, operands: this.list(')', this.openCall()) }
        if (node.operands.length < 2) refuse('dice.twoArguments', { position, name: token })
        break
      case 'floor':
      case 'ceil':
      case 'round':
      case 'abs': {
        const [operand, extra] = this.list(')', this.openCall())
        if (!operand || extra) refuse('dice.oneArgument', { position, name: token })
        node = { kind: 'unary', name: token, operand }
        break
      }
      case 'repeat':
        return refuse('dice.repeatForm', { position })
      default:
        return this.refuseMissingValue()
    }
    this.label()
    return node
  }

  private dice(count: number | Node | null, start: number, position: number): DiceNode {
    const { scanner } = this
    scanner.advance()
    const sidesPosition = scanner.position
    const sides = this.sides()
    if (count === null && sides === null) refuse('dice.bareDie', { position })
    this.diceSeen++
    const node: DiceNode = {
      kind: 'dice',
      count: count ?? 1,
      sides: sides ?? 6,
      sidesPosition,
      modifiers: [],
      successes: null,
      position,
      start,
      end: start,
      label: null,
    }
    for (let modifier = parseModifier(this); modifier; modifier = parseModifier(this)) node.modifiers.push(modifier)
    if (typeof node.sides !== 'object') checkEnding(node.modifiers, node.sides)
    this.endTerm(node)
    return node
  }

  private sides(): DiceNode['sides'] | null {
    const { scanner } = this
    const { value, position } = scanner
    if (scanner.take('number')) return checkSides(value, position)
    if (scanner.take('%')) return 100
    if (scanner.take('f')) return 'F'
    if (scanner.token !== '(') return null
    const seen = this.diceSeen
    const sides = this.parenthesis()
    return this.diceSeen > seen ? sides : checkSides(evaluateConstant(sides), position)
  }

  private group(): GroupNode {
    const { scanner } = this
    const { start, position } = scanner
    const members = this.list('}', this.open())
    if (members.length < 2) refuse('dice.groupTooSmall', { position })
    const node: GroupNode = {
      kind: 'group',
      members,
      modifiers: [],
      successes: null,
      position,
      start,
      end: start,
      label: null,
    }
    for (;;) {
      const written = { position: scanner.position, text: scanner.text.slice(scanner.start, scanner.end) }
      const modifier = parseModifier(this)
      if (!modifier) break
      if (modifier.kind !== 'keep' && modifier.kind !== 'drop') refuse('dice.groupModifier', written)
      node.modifiers.push(modifier)
    }
    this.endTerm(node)
    return node
  }

  /** Reads the count of successes and the label that may end dice or a group. */
  private endTerm(node: DiceNode | GroupNode): void {
    const { scanner } = this
    const end = scanner.previousEnd
    node.end = end
    // A label does not part dice from their comparison: naming `5d10` in `5d10>=8` must not change the result.
    node.label = this.label()
    const { position } = scanner
    const short = isComparator(scanner.token)
    if (!short && (node.label !== null || !scanner.take('cs'))) return
    const testStart = scanner.start
    node.successes = parseSuccesses(this)
    node.end = scanner.previousEnd
    const { success } = node.successes
    const ambiguous = short && node.start !== this.opening
    if (ambiguous || !canSucceed(node, success)) {
      const before = printable(scanner.text.slice(ambiguous ? this.opening : node.start, end))
      const test = printable(scanner.text.slice(testStart, node.end))
      const total = `(${before})${success.comparator}${success.target}`
      if (ambiguous) refuse('dice.ambiguousComparison', { position, total, count: `${before}cs${test}` })
      this.warnings.push({ key: 'dice.neverSucceeds', params: { position, suggestion: total } })
    }
    node.label ??= this.label()
  }

  private label(): string | null {
    const { text, start, end } = this.scanner
    if (!this.scanner.take('label')) return null
    const label = text.slice(start + 1, end - 1).trim()
    this.labels.push(label)
    return label
  }

  private parenthesis(): Node {
    const open = this.open()
    const inner = this.expression()
    this.close(')', open)
    return inner
  }

  private list(closer: ')' | '}', open: number): Node[] {
    const nodes = [this.expression()]
    while (this.scanner.take(',')) nodes.push(this.expression())
    this.close(closer, open)
    return nodes
  }

  /** Passes a function's name and its parenthesis. */
  private openCall(): number {
    const { scanner } = this
    const { position, token: name } = scanner
    scanner.advance()
    return scanner.token === '(' ? this.open() : refuse('dice.missingParenthesis', { position, name })
  }

  /** Passes an opening bracket and gives its position. */
  private open(): number {
    const { position } = this.scanner
    if (++this.depth > limits.nesting) refuse('dice.tooDeep', { position, limit: limits.nesting })
    this.scanner.advance()
    return position
  }

  private close(closer: ')' | '}', open: number): void {
    if (this.scanner.token === 'end') refuse('dice.unclosed', { position: open, text: closer === ')' ? '(' : '{' })
    if (!this.scanner.take(closer)) this.refuseLeftover()
    this.depth--
  }

  private refuseMissingValue(): never {
    const { scanner } = this
    const after = scanner.previous()
    if (after === '') refuse('dice.unexpected', { position: scanner.position, text: scanner.written() })
    // Elsewhere `3d6x` explodes, so whoever types it is told how.
    const key = after.toLowerCase() === 'x' ? 'dice.missingFactor' : 'dice.missingValue'
    return refuse(key, { position: scanner.previousPosition, after })
  }

  private refuseLeftover(): never {
    const { scanner } = this
    const key = OPENS_A_VALUE.includes(scanner.token) ? 'dice.missingOperator' : 'dice.unexpected'
    return refuse(key, { position: scanner.position, text: scanner.written() })
  }
}
