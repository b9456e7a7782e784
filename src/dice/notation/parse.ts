import { refuse } from '../error.ts'
import { decimal } from '../exact.ts'
import { checkCount, checkEnding, checkSides, checkTotal, limits } from '../limits.ts'
import { evaluateConstant } from '../rolling/evaluate.ts'
import { comparesTotals, parseModifier, parseSuccesses } from './parse-modifiers.ts'
import { isComparator, Scanner, type Token } from './scanner.ts'
import type { DiceNode, Formula, GroupNode, Node } from './syntax.ts'
import { type ShortCount, Warnings } from './warnings.ts'

/** Reads a roll, refusing all that can be refused before a die is thrown. */
export function parse(text: string): Formula {
  if (typeof text !== 'string') refuse('dice.notText')
  if (text.length > limits.length) {
    let length = 0
    for (const _ of text) length++
    if (length > limits.length) refuse('dice.tooLong', { position: limits.length + 1, length, limit: limits.length })
  }
  return new Parser(text).formula(text)
}

const OPENS_A_VALUE: readonly Token[] = ['number', 'decimal', 'd', '(', '{', 'floor', 'ceil', 'round', 'abs']

/** Recursive descent: one method for each rank, loosest first. */
class Parser {
  readonly scanner: Scanner
  private readonly labels: string[] = []
  private readonly warnings: Warnings
  /** The decimal numbers that are not yet known to be factors. */
  private readonly decimals: { node: Node; position: number; text: string }[] = []
  private depth = 0
  /** Dice terms read so far: a stretch that leaves it unchanged is dice-free. */
  private diceSeen = 0
  /** Where the innermost expression, parenthesis or argument starts. */
  private opening = 0
  /** The count of successes that it starts with, such as `3d6>4`, if any. */
  private count: (ShortCount & { diceSeen: number }) | undefined

  constructor(text: string) {
    this.scanner = new Scanner(text)
    this.warnings = new Warnings(this.scanner)
  }

  formula(text: string): Formula {
    const { scanner, labels, warnings } = this
    const { token, position } = scanner
    if (token === 'end') refuse('dice.empty', { position })
    let repeat = 1
    let body: Node
    if (token === 'repeat') {
      const open = this.openCall()
      repeat = scanner.whole() ?? refuse('dice.repeatForm', { position })
      if (!scanner.take(',')) refuse('dice.repeatForm', { position })
      if (repeat < 1 || repeat > limits.repeat)
        refuse('dice.repeatCount', { position, count: repeat, limit: limits.repeat })
      body = this.expression()
      this.close(')', open)
      if (scanner.token !== 'end') refuse('dice.repeatForm', { position })
    } else {
      body = this.expression()
      if (scanner.token !== 'end') this.refuseLeftover()
    }
    const [stray] = this.decimals
    if (stray) refuse('dice.notWhole', { position: stray.position, text: stray.text })
    if (this.diceSeen === 0) warnings.checkComment(body)
    return { text, body, repeat, labels, comment: scanner.comment(), warnings: warnings.list }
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
    const { opening, count } = this
    this.opening = scanner.start
    this.count = undefined
    let node = this.sum()
    this.checkAfterCount(node)
    const comparator = scanner.token
    if (isComparator(comparator)) {
      scanner.advance()
      node = { kind: 'comparison', comparator, left: node, right: this.sum() }
      if (isComparator(scanner.token)) refuse('dice.chainedComparison', { position: scanner.position })
    }
    this.opening = opening
    this.count = count
    return node
  }

  private checkAfterCount(sum: Node): void {
    const { count } = this
    if (count && sum !== count.term) this.warnings.arithmeticAfter(count, this.diceSeen > count.diceSeen)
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
      this.acceptFactor(left)
      this.acceptFactor(right)
      left = { kind: 'arithmetic', operator, left, right, position }
    }
    return left
  }

  private acceptFactor(factor: Node): void {
    const unsigned = factor.kind === 'unary' && factor.name === 'negate' ? factor.operand : factor
    const index = this.decimals.findIndex(({ node }) => node === unsigned)
    if (index >= 0) this.decimals.splice(index, 1)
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
      case 'decimal':
        node = this.decimal()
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

  private decimal(): Node {
    const { scanner } = this
    const { position } = scanner
    const text = scanner.written()
    const node: Node = { kind: 'number', value: decimal(text) }
    scanner.advance()
    if (scanner.token === 'd') refuse('dice.notWhole', { position, text })
    this.decimals.push({ node, position, text })
    this.warnings.checkDecimal(text, position)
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
    if (sides === null) this.warnings.checkMissingSides(node)
    else this.warnings.checkSides(node)
    for (let modifier = parseModifier(this); modifier; modifier = parseModifier(this)) node.modifiers.push(modifier)
    if (typeof node.sides !== 'object') checkEnding(node.modifiers, node.sides)
    this.warnings.checkExplosions(node)
    this.endTerm(node)
    return node
  }

  private sides(): DiceNode['sides'] | null {
    const { scanner } = this
    const { position } = scanner
    const written = scanner.whole()
    if (written !== null) return checkSides(written, position)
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
    const opens = node.start === this.opening
    if (short && opens && comparesTotals(node, scanner)) return
    node.successes = parseSuccesses(this)
    node.end = scanner.previousEnd
    const { success: test, failure } = node.successes
    if (short && !opens) {
      const before = scanner.quote(this.opening, end)
      const total = `(${before})${test.comparator}${test.target}`
      refuse('dice.ambiguousComparison', {
        position,
        total,
        count: `${before}cs${scanner.quote(test.start, node.end)}`,
      })
    }
    const count = { term: node, dice: scanner.quote(node.start, end), test, position, diceSeen: this.diceSeen }
    this.warnings.checkCount(count)
    if (short && !failure) this.count = count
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
