/** Indented rows. The columns from `firstRight` on are set to the right, as figures are. */
export function columns(rows: readonly string[][], firstRight = 1): string[] {
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0)
  const widths = Array.from({ length: count }, (_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  )
  const padded = (cell: string, at: number): string => cell[at < firstRight ? 'padEnd' : 'padStart'](widths[at] ?? 0)
  return rows.map((row) => `  ${row.map(padded).join('  ')}`)
}

/** The same, with every column to the left. */
export function textColumns(rows: readonly string[][]): string[] {
  return columns(rows, Number.POSITIVE_INFINITY).map((line) => line.trimEnd())
}
