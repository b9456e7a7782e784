// What is valid, but probably not meant. It keeps its value, and a warning gives the likely intent.
import { limits } from '../limits.ts'
import type { fr } from '../messages/fr.ts'
import type { Problem } from '../problem.ts'
import { passing, rangeOfOneDie, rangesOfMembers } from '../range.ts'
import { printable } from './printable.ts'
import type { Scanner } from './scanner.ts'
import type { DiceNode, GroupNode, Node, Test } from './syntax.ts'

/** A count in its short form, such as `3d6>4`. `dice` is the text before its comparison, which is at `position`. */
export type ShortCount = { term: DiceNode | GroupNode; dice: string; test: Test; position: number }

const RANGE = /^([-−]?\d{1,6})\s*(?:[-−–:;,…]|\.{2,3}|à|to)\s*([-−]?\d{1,6})$/
const DICE = /(?<![\p{L}\d])(?:\d*d[\d%]|\d+df?(?!\p{L}))\S*(?:\s*[-+*]\s*\d\S*)*/iu

function signed(value: number): string {
  return value === 0 ? '' : `${value > 0 ? '+' : ''}${value}`
}

export class Warnings {
  readonly list: Problem[] = []
  private readonly scanner: Scanner

  constructor(scanner: Scanner) {
    this.scanner = scanner
  }

  private add(key: keyof typeof fr, params: Problem['params']): void {
    this.list.push({ key, params })
  }

  /** `2d6>=7`, `2d6<=7`. */
  checkCount({ term, dice, test, position }: ShortCount): void {
    const passes = rangesOfMembers(term).map((range) => passing(range, test))
    const params = { position, suggestion: `(${dice})${test.comparator}${test.target}` }
    if (passes.every((each) => each === 'never')) this.add('dice.neverSucceeds', params)
    if (passes.every((each) => each === 'always')) this.add('dice.alwaysSucceeds', params)
  }

  /** `3d6>4+1`, once it is all read. A target cannot hold dice, so then only the total is suggested. */
  arithmeticAfter({ term, dice, test, position }: ShortCount, holdsDice: boolean): void {
    const { scanner } = this
    const right = scanner.quote(test.start, scanner.previousEnd).replace(/^[<>=≤≥]+\s*/, '')
    const params = {
      position,
      text: scanner.quote(term.end, scanner.previousEnd),
      total: `(${dice})${test.comparator}${right}`,
    }
    if (holdsDice) this.add('dice.diceAfterCount', params)
    else this.add('dice.arithmeticAfterCount', { ...params, target: `${dice}${test.comparator}(${right})` })
  }

  /** `4d6!!>=7`, once its modifiers are read. */
  checkExplosions(node: DiceNode): void {
    const { scanner } = this
    for (const [index, modifier] of node.modifiers.entries()) {
      if ((modifier.kind !== 'explode' && modifier.kind !== 'compound') || !modifier.test) continue
      const { test, position } = modifier
      if (passing(rangeOfOneDie(node, node.modifiers.slice(0, index)), test) !== 'never') continue
      const dice = scanner.quote(node.start, test.start) + scanner.quote(test.end, scanner.previousEnd)
      const text = `${test.comparator}${test.target}`
      const params = { position, text, total: `(${dice})${text}` }
      if (modifier.kind === 'explode') this.add('dice.neverExplodes', params)
      else this.add('dice.neverCompounds', { ...params, count: `${dice}cs${text}` })
    }
  }

  /** `d66`, which tables read as tens and units. */
  checkSides({ sides, position }: DiceNode): void {
    if (sides === 66) this.add('dice.digits', { position, sides, suggestion: '1d6*10+1d6' })
    if (sides === 666) this.add('dice.digits', { position, sides, suggestion: '1d6*100+1d6*10+1d6' })
  }

  /** `1dr` and `1d[2-11]`: what follows a `d` with no sides was meant as its sides. */
  checkMissingSides({ count, position }: DiceNode): void {
    const { scanner } = this
    if (scanner.token === 'r' && !/^\s*[\d(<>=≤≥]/.test(scanner.text.slice(scanner.end)))
      this.add('dice.draconic', { position })
    const range = scanner.token === 'label' && RANGE.exec(scanner.quote(scanner.start + 1, scanner.end - 1))
    if (!range) return
    const [low = 0, high = 0] = range.slice(1).map((bound) => Number(bound.replace('−', '-')))
    const dice = typeof count === 'number' ? count : 1
    const suggestion = `${dice}d${Math.abs(high - low) + 1}${signed(dice * (Math.min(low, high) - 1))}`
    this.add('dice.rangeLabel', { position: scanner.position, text: scanner.written(), suggestion })
  }

  /** `x1,000`, which is a thousand in English, as `x1.000` is elsewhere. */
  checkDecimal(text: string, position: number): void {
    if (/^[1-9]\d{0,2}(?:,\d{3}|\.000)$/.test(text))
      this.add('dice.thousands', { position, text, suggestion: text.replace(/[.,]/, '') })
  }

  /** `6#3d6`, once the end of a roll with no dice is reached. */
  checkComment(body: Node): void {
    const { position } = this.scanner
    const [dice] = DICE.exec(printable(this.scanner.comment())) ?? []
    if (dice === undefined) return
    const times = body.kind === 'number' && typeof body.value === 'number' ? body.value : 0
    const suggestion = times > 1 && times <= limits.repeat ? `repeat(${times}, ${dice})` : dice
    this.add('dice.diceInComment', { position, suggestion })
  }
}
