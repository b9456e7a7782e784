/** Lengths are in points. */
export interface Format {
  name: 'sheet' | 'screen'
  /** What A4 leaves inside the margins of style.css. */
  width: number
  height: number
  /** The sizes of type to try, from the best: each number of pages, then from the largest size to the smallest. */
  tries: readonly { pages: number; largest: number; smallest: number }[]
}

const [short, long] = [538, 785]

export const sheetFormat: Format = {
  name: 'sheet',
  width: short,
  height: long,
  tries: [
    { pages: 1, largest: 10, smallest: 8 },
    { pages: 2, largest: 10, smallest: 6 },
  ],
}

export const screenFormat: Format = {
  name: 'screen',
  width: long,
  height: short,
  tries: [{ pages: 1, largest: 11, smallest: 5 }],
}

export interface Fit {
  size: number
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

/** Sets a page, laid out at its true width, in the largest type that fits. Campaigns' lists make no one size right. */
export function fit(page: HTMLElement, { width, height, tries }: Format): Fit {
  let last: Fit = { size: 0, pages: 0, fits: false }
  for (const { pages, largest, smallest } of tries) {
    const room = (height / width) * page.offsetWidth * (pages - (pages - 1) * waste.atBreak - waste.anyway)
    for (let size = largest; size >= smallest; size -= step) {
      page.style.setProperty('--size', String(size))
      last = { size, pages, fits: page.offsetHeight <= room }
      if (last.fits && !overflows(page)) return last
    }
  }
  return last
}
