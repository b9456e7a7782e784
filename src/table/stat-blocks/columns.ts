// Tables: a row of names, then a row of figures. A PDF's columns are copied that way too, one name to a line.
import { type Lexicon, needsFigure } from './lexicon.ts'
import { figureAt, keyAt, type Piece, type Scan } from './scan.ts'

/** Past the frames of a table, but not past a minus sign. */
function pastFrames(scan: Scan, from: number): number {
  const isRule = (at: number): boolean => keyAt(scan, at) === '-' && scan.tokens[at + 1]?.kind !== 'number'
  let at = from
  while (isRule(at) || (scan.tokens[at] && '|:/'.includes(keyAt(scan, at)))) at++
  return at
}

/** The tokens of each cell that `endOf` finds in a row, and where the row ends. */
function cellsAt(
  scan: Scan,
  from: number,
  endOf: (at: number) => number | undefined,
): { cells: Piece[][]; next: number } {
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

/** The same tokens, with each figure of a table moved up beside its name. */
export function withTablesUnfolded(lexicon: Lexicon, scan: Scan): Scan {
  const nameEnd = (at: number): number | undefined => {
    const found = lexicon.terms(scan.tokens, at)
    return found?.value.some(needsFigure) ? found.next : undefined
  }
  const tokens: Piece[] = []
  let at = 0
  while (at < scan.tokens.length) {
    const names = cellsAt(scan, at, nameEnd)
    const figures =
      names.cells.length > 1 && cellsAt(scan, pastFrames(scan, names.next), (cell) => figureAt(scan, cell)?.next)
    const next = figures && figures.cells.length > 1 ? figures.next : Math.max(at + 1, names.next)
    const row = scan.tokens.slice(at, next)
    at = next
    if (!figures || figures.cells.length < 2) tokens.push(...row)
    else if (figures.cells.length !== names.cells.length) tokens.push(unreadable(row))
    else {
      for (const [index, name] of names.cells.entries()) {
        const gap = index === 0 ? (name[0] as Piece).gap : 'column'
        tokens.push(...opening(name, gap), ...opening(figures.cells[index] ?? [], 'space'))
      }
    }
  }
  return { ...scan, tokens }
}
