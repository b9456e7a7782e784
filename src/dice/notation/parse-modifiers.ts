import { refuse } from '../error.ts'
import { isComparator, type Scanner } from './scanner.ts'
import type { Bound, DiceNode, GroupNode, Modifier, Redraw, Selection, Successes, Test } from './syntax.ts'

/** What reading a modifier needs from the parser. */
type Reader = { readonly scanner: Scanner; computedTarget(): number }

/** The next modifier, or null if none stands here. */
export function parseModifier(reader: Reader): Modifier | null {
  const { scanner } = reader
  switch (scanner.token) {
    case 'k':
    case 'kh':
      return selection(scanner, 'keep', 'highest')
    case 'kl':
      return selection(scanner, 'keep', 'lowest')
    case 'dh':
      return selection(scanner, 'drop', 'highest')
    case 'dl':
      return selection(scanner, 'drop', 'lowest')
    case 'r':
    case 'ro':
      return redraw(reader, 'rerollOnce')
    case 'rr':
      return redraw(reader, 'reroll')
    case '!':
      return redraw(reader, 'explode')
    case '!!':
      return redraw(reader, 'compound')
    case 'min':
    case 'max':
      return bound(scanner, scanner.token)
    case 'd':
      return refuse('dice.bareDrop', { position: scanner.position, count: countAfter(scanner) })
    default:
      return null
  }
}

/** The tests that follow `cs`, or that stand for it. */
export function parseSuccesses(reader: Reader): Successes {
  const { scanner } = reader
  const success = test(reader) ?? refuseTarget(scanner)
  const failure = scanner.take('f') ? (test(reader) ?? refuseTarget(scanner)) : null
  const { position, start, end, token } = scanner
  if (token === 'd') refuse('dice.diceInTarget', { position: scanner.previousPosition })
  if (token === 'cs' || parseModifier(reader))
    refuse('dice.afterCount', { position, text: scanner.text.slice(start, end) })
  return { success, failure }
}

/**
 * Whether the comparison after these dice is one of totals, as it is after a lone die.
 * Only a count can go on with failures or a second comparison, so `1d10>=8f1` is still one.
 */
export function comparesTotals(node: DiceNode | GroupNode, scanner: Scanner): boolean {
  if (node.kind !== 'dice' || node.count !== 1 || node.modifiers.length > 0) return false
  const ahead = scanner.copy()
  ahead.advance()
  if (ahead.token !== 'number' && ahead.token !== '(') return true
  let depth = 0
  do {
    if (ahead.take('(')) depth++
    else if (ahead.take(')')) depth--
    else ahead.advance()
  } while (depth > 0 && ahead.start < ahead.end)
  return !ahead.take('f') && !isComparator(ahead.token)
}

function countAfter(scanner: Scanner): number {
  scanner.advance()
  return scanner.whole() ?? 1
}

function selection(scanner: Scanner, kind: Selection['kind'], which: Selection['which']): Selection {
  return { kind, which, count: countAfter(scanner) }
}

function redraw(reader: Reader, kind: Redraw['kind']): Redraw {
  const { position } = reader.scanner
  reader.scanner.advance()
  return { kind, test: test(reader), position }
}

function bound(scanner: Scanner, kind: Bound['kind']): Bound {
  const { position } = scanner
  scanner.advance()
  return { kind, value: scanner.whole() ?? refuse('dice.missingNumber', { position, after: scanner.previous() }) }
}

function test(reader: Reader): Test | null {
  const { scanner } = reader
  const { start } = scanner
  const comparator = isComparator(scanner.token) ? scanner.token : null
  if (comparator) scanner.advance()
  const target = scanner.token === '(' ? reader.computedTarget() : scanner.whole()
  if (target !== null) return { comparator: comparator ?? '=', target, start, end: scanner.previousEnd }
  return comparator ? refuseTarget(scanner) : null
}

function refuseTarget(scanner: Scanner): never {
  if (scanner.token === 'd') refuse('dice.diceInTarget', { position: scanner.position })
  return refuse('dice.missingTarget', { position: scanner.previousPosition, after: scanner.previous() })
}
