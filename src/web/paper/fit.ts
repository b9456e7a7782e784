/** Lengths are in points. */
export interface Format {
  name: 'sheet' | 'screen'
  /** What A4 leaves inside the margins of style.css. */
  width: number
  height: number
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
  lines: [1.25, 1.4, 1.55, 1.7, 1.85],
  tries: [{ pages: 1, largest: 11, smallest: 5 }],
}

export interface Fit {
  size: number
  line: number
  pages: number
  fits: boolean
}

const step = 0.25
/** The part of a page that may go to waste where it breaks, and that a printer may lay out otherwise than a screen. */
const waste = { atBreak: 0.2, anyway: 0.015 }

function overflows(page: HTMLElement): boolean {
  return [...page.querySelectorAll<HTMLElement>('.pp-block')].some((block) => {
    const [room, table] = [block, block.firstElementChild].map((each) => each?.getClientRects()[0]?.width ?? 0)
    return (table ?? 0) > (room ?? 0) + 1
  })
}

/**
 * Sets a page, laid out at its true width, in the largest type that fits, then spreads its rows over what is left.
 * A campaign's own lists can make any one size wrong.
 */
export function fit(page: HTMLElement, { width, height, lines, tries }: Format): Fit {
  function set(pages: number, size: number, line: number): Fit {
    page.style.setProperty('--size', String(size))
    page.style.setProperty('--line', String(line))
    const room = (height / width) * page.offsetWidth * (pages - (pages - 1) * waste.atBreak - waste.anyway)
    return { pages, size, line, fits: page.offsetHeight <= room }
  }

  let last: Fit = { pages: 0, size: 0, line: 0, fits: false }
  for (const { pages, largest, smallest } of tries) {
    for (let size = largest; size >= smallest; size -= step) {
      last = set(pages, size, lines[0])
      if (last.fits && !overflows(page))
        return set(pages, size, lines.findLast((line) => set(pages, size, line).fits) ?? lines[0])
    }
  }
  return last
}
