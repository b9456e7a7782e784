// What follows a name in a block: its figures, its details, its count.

import type { Figure, Statement } from '../../engine/formats/stat-block.ts'
import type { Found } from '../text/vocabulary.ts'
import { type AnyTerm, isThing, type Lexicon, leaders, needsFigure } from './lexicon.ts'
import { bracketsAt, figureAt, keyAt, type Scan, skipping } from './scan.ts'

export interface Reading extends Scan {
  lexicon: Lexicon
  /** The terms that the block has stated so far. */
  seen: Set<AnyTerm>
}

/** `×3` */
export function countAt(scan: Scan, at: number): Found<number> | undefined {
  const isCount = ['×', 'x'].includes(keyAt(scan, at)) && scan.tokens[at + 1]?.kind === 'number'
  return isCount ? { value: Number(keyAt(scan, at + 1)), next: at + 2 } : undefined
}

/** `+1` or `(+1)` */
function bracketedFigureAt(scan: Scan, at: number): Found<Figure> | undefined {
  const inside = keyAt(scan, at) === '(' ? figureAt(scan, at + 1) : undefined
  return inside && keyAt(scan, inside.next) === ')' ? { ...inside, next: inside.next + 1 } : figureAt(scan, at)
}

const flag: Figure = { text: '', value: 1, isSigned: false }

function detailAt(
  reading: Reading,
  from: number,
  term: AnyTerm,
  { details }: Statement,
): Found<Statement['details']> | undefined {
  const { lexicon, tokens, seen } = reading
  const at = skipping(reading, from, ',:|/')
  const before = figureAt(reading, at)
  const isAfterFigure = before !== undefined && !lexicon.details(tokens, at)
  const found = lexicon.details(tokens, isAfterFigure ? before.next : at)
  const detail = found?.value.find(({ id }) => term.details?.includes(id) && !details[id])
  if (!found || !detail || isAfterFigure !== (detail.figure === 'before')) return undefined
  // « +dom » after a comma is the sheet's own, unless that has been given.
  const isSetApart = keyAt(reading, from) === ',' || tokens[at]?.gap === 'line' || tokens[at]?.gap === 'column'
  const rivals = lexicon.terms(tokens, at)?.value.filter(needsFigure) ?? []
  if (isSetApart && rivals.length > 0 && !rivals.some((rival) => seen.has(rival))) return undefined
  if (isAfterFigure) return { value: { [detail.id]: before.value }, next: found.next }
  if (!detail.figure) return { value: { [detail.id]: flag }, next: found.next }
  const figure = bracketedFigureAt(reading, skipping(reading, found.next, leaders))
  return figure && { value: { [detail.id]: figure.value }, next: figure.next }
}

function nextFigureAt(
  reading: Reading,
  from: number,
  term: AnyTerm,
  { figures }: Statement,
): Found<Figure> | undefined {
  const [least = 0, most = 0] = term.figures ?? []
  if (figures.length >= most) return undefined
  const isNeeded = figures.length < least
  let at = skipping(reading, from, isNeeded ? leaders : figures.length === 0 ? ':=|' : '|')
  // « Force – 12 » has no minus sign.
  if (term.role === 'score' && keyAt(reading, at) === '-' && reading.tokens[at + 1]?.gap === 'space') at++
  const figure = figureAt(reading, at)
  if (!figure || reading.lexicon.units(reading.tokens, figure.next)) return undefined
  const isBullet = keyAt(reading, at) === '-' && reading.tokens[at + 1]?.gap !== 'none'
  const mayBreak = isNeeded || (figures.length === 0 && !isBullet && (figure.value.isSigned || figure.value.dice))
  return reading.tokens[at]?.gap === 'line' && !mayBreak ? undefined : figure
}

/** The statement with all that follows its name. */
export function withDetails(
  reading: Reading,
  term: AnyTerm,
  start: Found<Statement>,
  isInside = false,
): Found<Statement> {
  const { value: statement, next: at } = start
  const goOn = (more: Partial<Statement>, next: number): Found<Statement> =>
    withDetails(reading, term, { value: { ...statement, ...more }, next }, isInside)

  const detail = detailAt(reading, at, term, statement)
  if (detail) return goOn({ details: { ...statement.details, ...detail.value } }, detail.next)
  const figure = nextFigureAt(reading, isInside ? skipping(reading, at, ',') : at, term, statement)
  if (figure) return goOn({ figures: [...statement.figures, figure.value] }, figure.next)
  const count = isThing(term) && statement.count === undefined ? countAt(reading, at) : undefined
  if (count) return goOn({ count: count.value }, count.next)
  if (isInside || keyAt(reading, at) !== '(') return start

  const inside = withDetails(reading, term, { value: statement, next: at + 1 }, true)
  if (keyAt(reading, inside.next) === ')') return goOn(inside.value, inside.next + 1)
  const note = term.takes === 'note' && statement.words === undefined ? bracketsAt(reading, at) : undefined
  return note ? goOn({ words: note.value }, note.next) : start
}
