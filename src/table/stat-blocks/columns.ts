// Tables: a row of names, then a row of figures. A PDF's columns are copied that way too, one name to a line.

import { isCapitalised } from '../text/tokens.ts'
import { type Lexicon, needsFigure } from './lexicon.ts'
import { figureAt, keyAt, type Piece, type Scan } from './scan.ts'

/** In tokens: no row of names is longer. */
const maxCells = 80

/** Past the frames of a table, but not past a minus sign. */
function pastFrames(scan: Scan, from: number): number {
  const isRule = (at: number): boolean => keyAt(scan, at) === '-' && scan.tokens[at + 1]?.kind !== 'number'
  let at = from
  while (isRule(at) || (scan.tokens[at] && '|:/'.includes(keyAt(scan, at)))) at++
  return at
}

interface Cells {
  cells: Piece[][]
  next: number
}

/** The tokens of each cell that `endOf` finds in a row, and where the row ends. */
function cellsAt(scan: Scan, from: number, endOf: (at: number) => number | undefined): Cells {
  const cells: Piece[][] = []
  let next = from
  for (let at = from, end = endOf(at); end !== undefined; at = pastFrames(scan, next), end = endOf(at)) {
    cells.push(scan.tokens.slice(at, end))
    next = end
  }
  return { cells, next }
}

function opening([first, ...rest]: Piece[], gap: Piece['gap']): Piece[] {
  return first ? [{ ...first, gap }, ...rest] : []
}

/** With a figure too few or too many, nothing says which is whose: the whole table becomes one unknown mark. */
function unreadable(row: Piece[]): Piece {
  return { ...(row[0] as Piece), kind: 'mark', key: 'table', end: (row.at(-1) as Piece).end }
}

function tableAt(lexicon: Lexicon, scan: Scan, at: number): { names: Cells; figures: Cells } | undefined {
  const knownEnd = (cell: number): number | undefined => {
    const found = lexicon.terms(scan.tokens, cell)
    return found?.value.some(needsFigure) ? found.next : undefined
  }
  const anyEnd = (cell: number): number | undefined =>
    knownEnd(cell) ??
    (isCapitalised(scan, cell) && !figureAt(scan, cell) && cell < at + maxCells ? cell + 1 : undefined)
  const withFigures = (names: Cells): { names: Cells; figures: Cells } => ({
    names,
    figures: cellsAt(scan, pastFrames(scan, names.next), (cell) => figureAt(scan, cell)?.next),
  })
  if (!knownEnd(at)) return undefined
  // An unknown name among the others is taken too, if that leaves no figure over.
  const wide = withFigures(cellsAt(scan, at, anyEnd))
  if (wide.names.cells.length > 2 && wide.names.cells.length === wide.figures.cells.length) return wide
  const table = withFigures(cellsAt(scan, at, (cell) => (cell < at + maxCells ? knownEnd(cell) : undefined)))
  const { names, figures } = table
  const isOwnRow =
    figures.cells.length > 4 && scan.tokens.slice(names.next, figures.next).some(({ gap }) => gap === 'line')
  return (names.cells.length > 1 && figures.cells.length > 1) || isOwnRow ? table : undefined
}

/** The same tokens, with each figure of a table moved up beside its name. */
export function withTablesUnfolded(lexicon: Lexicon, scan: Scan): Scan {
  const tokens: Piece[] = []
  for (let at = 0; at < scan.tokens.length; ) {
    const { names, figures } = tableAt(lexicon, scan, at) ?? {}
    const next = figures?.next ?? lexicon.terms(scan.tokens, at)?.next ?? at + 1
    if (!names || !figures) tokens.push(...scan.tokens.slice(at, next))
    else if (figures.cells.length !== names.cells.length) tokens.push(unreadable(scan.tokens.slice(at, next)))
    else {
      for (const [index, name] of names.cells.entries()) {
        const gap = index === 0 ? (name[0] as Piece).gap : 'column'
        tokens.push(...opening(name, gap), ...opening(figures.cells[index] ?? [], 'space'))
      }
    }
    at = next
  }
  return { ...scan, tokens }
}
