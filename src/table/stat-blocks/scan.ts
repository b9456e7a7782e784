// A block's text as tokens that know their place in a line, and the figures among them.
import type { Figure } from '../../engine/formats/stat-block.ts'
import { type Token, tokensOf } from '../text/tokens.ts'
import type { Found } from '../text/vocabulary.ts'

export interface Piece extends Token {
  /** What parts it from the one before. A `column` is a tab. */
  gap: 'none' | 'space' | 'column' | 'line'
}

export interface Scan {
  text: string
  tokens: Piece[]
}

/** Markdown's emphasis and headings, which a pasted block may keep. */
const styling = new Set(['*', '_', '#'])

function gapOf(between: string): Piece['gap'] {
  if (/[\n\r\f\u2028]/.test(between)) return 'line'
  return between.includes('\t') ? 'column' : between === '' ? 'none' : 'space'
}

export function scanOf(text: string): Scan {
  const kept = tokensOf(text).filter(({ key }) => !styling.has(key))
  const tokens = kept.map((token, at): Piece => {
    const before = kept[at - 1]
    return { ...token, gap: before ? gapOf(text.slice(before.end, token.start)) : 'line' }
  })
  return { text, tokens }
}

export function keyAt({ tokens }: Scan, at: number): string {
  return tokens[at]?.key ?? ''
}

/** The index of the first token that is none of these marks. */
export function skipping(scan: Scan, from: number, marks: string): number {
  let at = from
  while (scan.tokens[at]?.kind === 'mark' && marks.includes(keyAt(scan, at))) at++
  return at
}

/** A PDF's `ﬁ` and `ﬂ`, which no search for the name would find. */
const ligatures = /[\ufb00-\ufb06]/g

/** These tokens as they were written, on one line. */
export function written({ text, tokens }: Scan, from: number, to: number): string {
  const parts = tokens.slice(from, to).map(({ start, end }, index) => {
    const between = index === 0 ? '' : text.slice(tokens[from + index - 1]?.end, start)
    return (
      (/^['’]?$/.test(between) && start >= (tokens[from + index - 1]?.end ?? 0) ? between : ' ') +
      text.slice(start, end)
    )
  })
  return parts
    .join('')
    .replace(/[-‐‑\u00ad]\s+(?=\p{Ll})/gu, (cut) => (/[\n\r]/.test(cut) ? '' : cut))
    .replace(ligatures, (ligature) => ligature.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
}

/** The index that follows the tokens which lie before this place in the text. */
function indexAfter({ tokens }: Scan, from: number, end: number): number {
  const start = tokens[from]?.start ?? 0
  let at = from
  while (at < tokens.length && (tokens[at] as Piece).start < end && (tokens[at] as Piece).start >= start) at++
  return at
}

const dice = /(?=\d+d|d\d)(\d{0,2})d(\d{0,3})(?:(?: ?(\+) ?|([\p{Pd}−]))(\d{1,3}))?(?![\p{L}\d])/iuy
const number = /(?:([+\p{Pd}−])\s{0,2})?(\d{1,10}(?:[.,]\d{1,3}(?!\d|,\d))?)(?:[^\S\n\t]?%)?/uy
const romans = ['I', 'II', 'III', 'IV', 'V']

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start
  return pattern.exec(text)
}

export function figureAt(scan: Scan, at: number): Found<Figure> | undefined {
  const token = scan.tokens[at]
  if (!token) return undefined
  const found = (text: string, figure: Omit<Figure, 'text'>): Found<Figure> => ({
    value: { text: text.replace(/\s+/g, ''), ...figure },
    next: indexAfter(scan, at, token.start + text.length),
  })
  const [roll, count, sides, , minus, bonus = 0] = matchAt(dice, scan.text, token.start) ?? []
  if (roll) {
    const value = minus ? 0 - Number(bonus) : Number(bonus)
    return found(roll, { value, isSigned: false, dice: { count: Number(count || 1), sides: Number(sides || 6) } })
  }
  const [whole, sign, digits = ''] = matchAt(number, scan.text, token.start) ?? []
  if (whole) {
    const size = Number(digits.replace(',', '.'))
    return found(whole, { value: sign && sign !== '+' ? 0 - size : size, isSigned: sign !== undefined })
  }
  const word = scan.text.slice(token.start, token.end)
  return romans.includes(word) ? found(word, { value: romans.indexOf(word) + 1, isSigned: false }) : undefined
}

export const quotationMarks = [
  ['«', '»'],
  ['“', '”'],
  ['"', '"'],
] as const

/** Words between quotation marks, on one line. They are taken as they are. */
export function quotationAt(scan: Scan, at: number): Found<string> | undefined {
  const start = scan.tokens[at]?.start ?? -1
  const [, closing] = quotationMarks.find(([opening]) => scan.text[start] === opening) ?? []
  const end = closing ? scan.text.indexOf(closing, start + 1) : -1
  const value = scan.text.slice(start + 1, end).trim()
  return end > 0 && value && !value.includes('\n') ? { value, next: indexAfter(scan, at, end + 1) } : undefined
}

/** What stands between a bracket and the one that closes it. */
export function bracketsAt(scan: Scan, at: number): Found<string> | undefined {
  if (keyAt(scan, at) !== '(') return undefined
  const quoted = quotationAt(scan, at + 1)
  if (quoted && keyAt(scan, quoted.next) === ')') return { value: quoted.value, next: quoted.next + 1 }
  const length = scan.tokens.slice(at, at + 30).findIndex(({ key }) => key === ')')
  return length > 1 ? { value: written(scan, at + 1, at + length), next: at + length + 1 } : undefined
}
