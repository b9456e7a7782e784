import { refuse } from '../error.ts'
import { add, type Exact } from '../exact.ts'
import { checkTotal } from '../limits.ts'
import { parse } from '../notation/parse.ts'
import type { Formula } from '../notation/syntax.ts'
import { evaluate, type Faces, type Rolling } from './evaluate.ts'
import type { Roll, Term } from './result.ts'
import { readScript } from './script.ts'
import { type DieSource, secureDice, seededDice } from './sources.ts'

/** Where the dice come from: at most one of these. With none, the system's secure generator. */
export type RollOptions = {
  /** Every face, in the order drawn; -1, 0 or 1 for `dF`. */
  dice?: readonly number[]
  seed?: number | string
  /** It is asked for `dF` as a three-sided die, whose 1, 2 and 3 stand for -1, 0 and 1. */
  source?: DieSource
}

const secureFaces = facesOf(secureDice)

/** Rolls an expression such as `4d6kh3`, or throws a `DiceError` that says why not. */
export function roll(expression: string, options?: RollOptions): Roll {
  const formula = parse(expression)
  if (!options) return rollFormula(formula, secureFaces)
  const { dice, seed, source } = options
  if ((dice ? 1 : 0) + (seed === undefined ? 0 : 1) + (source ? 1 : 0) > 1) refuse('dice.severalSources')
  if (!dice) return rollFormula(formula, facesOf(source ?? (seed === undefined ? secureDice : seededDice(seed))))
  const script = readScript(dice)
  const result = rollFormula(formula, script.next)
  script.finish()
  return result
}

function facesOf(source: DieSource): Faces {
  return (lowest, highest) => source(highest - lowest + 1) + lowest - 1
}

function rollFormula({ text, body, repeat, labels, comment, warnings }: Formula, faces: Faces): Roll {
  const rolling: Rolling = { text, faces, draws: 0, terms: [] }
  const totals: number[] = []
  const terms: Term[][] = []
  let sum: Exact = 0
  while (totals.length < repeat) {
    if (totals.length > 0) rolling.terms = []
    const total = checkTotal(evaluate(body, rolling), 1)
    sum = add(sum, total)
    totals.push(total)
    terms.push(rolling.terms)
  }
  const result: Roll = { expression: text, total: checkTotal(sum, 1), totals, terms, labels, warnings }
  if (comment !== '') result.comment = comment
  return result
}
