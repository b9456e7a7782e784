// What each line of a printed text looks like, before its neighbours are taken into account.

export interface Line {
  text: string
  /** An empty line or an indent comes before it. */
  isSetOff: boolean
  /** It runs to the edge of its column: the next word would not have fitted. */
  isFull: boolean
}

export const startsLower = (text = ''): boolean => /^[(]?\p{Ll}/u.test(text)
export const endsSentence = (text: string): boolean => /[.!?…:][\s»”"’)\]]*$/.test(text.slice(-8))
export const isUpper = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)

/** Letters differ in width, so a full line may hold this much less than its neighbours. */
const slack = 0.88
/** No column is narrower, nor any page wider, in characters. */
const columnWidths = { least: 20, most: 160 }
const pageNumber = /^(?:[-–—]\s*)?(?:page\s+)?\d{1,3}(?:\s*(?:\/|sur|of)\s*\d{1,3})?(?:\s*[-–—])?$/i

function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\u00ad(?! ?\n)|[\u200b\ufeff]/g, '')
}

/** Whether the line only ends because its column does. */
function isWrapped(text: string, next: string | undefined): boolean {
  const { least, most } = columnWidths
  return text.length >= least && text.length <= most && startsLower(next) && !/[.!?:;]$/.test(text)
}

/** Whether the text seems cut into lines by a page's width. */
export function isHardWrapped(text: string): boolean {
  const lines = linesOf(text)
  return lines.filter(({ text }, at) => isWrapped(text, lines[at + 1]?.text)).length > lines.length / 8
}

/** The lines that hold something, without the page numbers that fall in the midst of prose. */
export function linesOf(text: string): Line[] {
  const typed = tidied(text).split('\n')
  const indentOf = (line = ''): number => line.length - line.trimStart().length
  const all = typed.flatMap((line, at) => {
    const isSetOff = !typed[at - 1]?.trim() || indentOf(line) > indentOf(typed[at - 1]) + 1
    return line.trim() ? [{ text: line.trim(), isSetOff }] : []
  })
  const isProse = (at: number): boolean => (all[at]?.text.length ?? 0) >= columnWidths.least
  const lines = all.filter(({ text }, at) => !(pageNumber.test(text) && isProse(at - 1) && isProse(at + 1)))

  // A magazine changes columns from box to box, so the width is that of the nearest lines that surely wrap.
  const wrapped = lines.flatMap(({ text }, at) => (isWrapped(text, lines[at + 1]?.text) ? [{ at, text }] : []))
  let nearest = 0
  return lines.map((line, at) => {
    while ((wrapped[nearest]?.at ?? at) < at) nearest++
    const widths = wrapped.slice(Math.max(0, nearest - 3), nearest + 2).map(({ text }) => text.length)
    const width = widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? Number.POSITIVE_INFINITY
    const nextWord = /^\S{0,8}/.exec(lines[at + 1]?.text ?? '')?.[0] ?? ''
    const isFull = line.text.length + 1 + nextWord.length > width * slack && line.text.length <= columnWidths.most
    return { ...line, isFull }
  })
}

export function figuresIn(text: string): number {
  return text.match(/(?<![\p{L}\d])(?:\d+|d\d+)/giu)?.length ?? 0
}

/** `TAILLE 12  VOLONTÉ 13`, `Esquive niv +1`: mostly names and their figures, and no sentence. */
export function holdsFigures(text: string): boolean {
  const [figures, words] = [figuresIn(text), text.match(/\p{L}{2,}/gu)?.length ?? 0]
  if (text.includes('\t') && figures > 0 && !endsSentence(text)) return true
  if (figures === 0 || /(?:(?<!\p{L})\p{Ll}[\p{L}’']* ){4}/u.test(text)) return false
  return figures > 1 ? words <= figures * 2.5 : words <= 4 && /[\d)%]$/.test(text)
}
