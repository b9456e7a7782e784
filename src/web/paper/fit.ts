/** Lengths are in points. */
export interface Format {
  name: 'sheet' | 'screen'
  /** What A4 leaves inside the margins of style.css. */
  width: number
  height: number
  /** The numbers of columns to try. Fewer let a broad table have larger type. */
  columns: readonly number[]
  /** A table with more rows than this may run on into the next column. */
  maxUnbroken: number
  /** The heights of a row, in ems, from the tightest. */
  lines: readonly [number, ...number[]]
  /** The sizes of type to try, from the best: each number of pages, then from the largest size to the smallest. */
  tries: readonly { pages: number; largest: number; smallest: number }[]
}

const [short, long] = [538, 785]

export const sheetFormat: Format = {
  name: 'sheet',
  width: short,
  height: long,
  columns: [3],
  maxUnbroken: 16,
  lines: [1.45, 1.6, 1.75, 1.9, 2.1, 2.3],
  tries: [
    { pages: 1, largest: 10, smallest: 8 },
    { pages: 2, largest: 10, smallest: 6 },
  ],
}

export const screenFormat: Format = {
  name: 'screen',
  width: long,
  height: short,
  columns: [4, 3],
  maxUnbroken: 24,
  lines: [1.25, 1.4, 1.55, 1.7, 1.85],
  tries: [{ pages: 1, largest: 11, smallest: 5 }],
}

export interface Fit {
  size: number
  columns: number
  line: number
  pages: number
  fits: boolean
}

const step = 0.25
/** The part of a page that may go to waste where it breaks, and that a printer may lay out otherwise than a screen. */
const waste = { atBreak: 0.3, anyway: 0.015 }

function overflows(page: HTMLElement): boolean {
  return [...page.querySelectorAll<HTMLElement>('.paper-block')].some((block) => {
    const [room, table] = [block, block.firstElementChild].map((each) => each?.getClientRects()[0]?.width ?? 0)
    return (table ?? 0) > (room ?? 0) + 1
  })
}

/**
 * Sets a page, laid out at its true width, in the largest type that fits, then spreads its rows over what is left.
 * A campaign's own lists can make any one size wrong.
 */
export function fit(page: HTMLElement, { width, height, columns, lines, tries }: Format): Fit {
  function set(layout: Omit<Fit, 'fits'>): Fit {
    for (const name of ['size', 'columns', 'line'] as const) page.style.setProperty(`--${name}`, String(layout[name]))
    const { pages } = layout
    const room = (height / width) * page.offsetWidth * (pages - (pages - 1) * waste.atBreak - waste.anyway)
    return { ...layout, fits: page.offsetHeight <= room }
  }

  const layouts = tries.flatMap(({ pages, largest, smallest }) =>
    Array.from({ length: (largest - smallest) / step + 1 }, (_, index) => largest - index * step).flatMap((size) =>
      columns.map((count) => ({ pages, size, columns: count, line: lines[0] })),
    ),
  )
  const chosen =
    layouts.find((layout) => set(layout).fits && !overflows(page)) ??
    layouts.findLast((layout) => set(layout).fits) ??
    (layouts.at(-1) as Omit<Fit, 'fits'>)
  return set({ ...chosen, line: lines.findLast((line) => set({ ...chosen, line }).fits) ?? lines[0] })
}
