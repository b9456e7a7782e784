import { refuse } from '../error.ts'
import { limits } from '../limits.ts'
import { unwrapped } from './macro.ts'
import { printable } from './printable.ts'
import type { Comparator, Operator } from './syntax.ts'

// Longest first among those that share a first letter.
const KEYWORDS = 'dh dl d kh kl k repeat round ro rr r ceil cs floor f abs min max x'.split(' ') as Keyword[]

type FunctionName = 'repeat' | 'floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max'
type Keyword = FunctionName | 'd' | 'dh' | 'dl' | 'k' | 'kh' | 'kl' | 'r' | 'ro' | 'rr' | 'cs' | 'f' | 'x'
type Punctuation = '(' | ')' | '{' | '}' | ',' | '%' | '!' | '!!'
export type Token = Exclude<Keyword, 'x'> | Operator | Comparator | Punctuation | 'number' | 'decimal' | 'label' | 'end'

const SYMBOLS = new Map<string, Token>([
  ...(['+', '-', '*', '/', '=', '<', '>', '(', ')', '{', '}', ',', '%', '!'] as const).map((s) => [s, s] as const),
  ['−', '-'],
  ['–', '-'],
  ['×', '*'],
  ['÷', '/'],
  ['≥', '>='],
  ['≤', '<='],
])

const FUNCTIONS: readonly Token[] = ['repeat', 'floor', 'ceil', 'round', 'abs', 'min', 'max']

const isDigit = (code: number): boolean => code >= 48 && code <= 57
const lowerCase = (code: number): number => (code >= 65 && code <= 90 ? code + 32 : code)

/** Reads one token at a time into its own fields, so that scanning allocates nothing. */
export class Scanner {
  readonly text: string
  token: Token = 'end'
  start = 0
  end = 0
  /** Of the token, in characters from 1. */
  position = 1
  /** Of a number token. */
  value = 0
  previousStart = 0
  previousEnd = 0
  previousPosition = 1
  /** Where the letters already known to be keywords end. */
  private wordEnd = 0
  /** Characters passed that take two offsets, such as an emoji in a label. */
  private wide = 0
  /** How many brackets are open, from the outermost group or function: in one, a comma only separates. */
  private listDepth = 0

  constructor(text: string) {
    this.text = unwrapped(text)
    this.advance()
  }

  /** A scanner at the same place, to look ahead with. */
  copy(): Scanner {
    return Object.assign(new Scanner(''), this)
  }

  /** The text between two offsets, to quote in a message. */
  quote(start: number, end: number): string {
    return printable(this.text.slice(start, end)).trim()
  }

  /** The token as it was typed. */
  written(): string {
    return this.quote(this.start, this.end)
  }

  previous(): string {
    return this.quote(this.previousStart, this.previousEnd)
  }

  /** Passes the token if it is this one. */
  take(token: Token): boolean {
    if (this.token !== token) return false
    this.advance()
    return true
  }

  /** Passes a whole number and gives it, if one stands here. */
  whole(): number | null {
    const { value, position } = this
    if (this.token === 'decimal') refuse('dice.notWhole', { position, text: this.written() })
    return this.take('number') ? value : null
  }

  advance(): void {
    this.previousStart = this.start
    this.previousEnd = this.end
    this.previousPosition = this.position
    this.start = this.end
    while (this.start < this.text.length && this.isSpace(this.start)) this.start++
    this.end = this.start
    this.position = this.start + 1 - this.wide
    const token = this.read()
    if (token === '{' || (token === '(' && (this.listDepth > 0 || FUNCTIONS.includes(this.token)))) this.listDepth++
    else if ((token === '}' || token === ')') && this.listDepth > 0) this.listDepth--
    this.token = token
  }

  /** Once at the end: what follows `#`. */
  comment(): string {
    return this.text.slice(this.start + 1).trim()
  }

  private read(): Token {
    if (this.start === this.text.length) return 'end'
    const character = this.text.charAt(this.start)
    if (isDigit(this.code(this.start))) return this.readNumber()
    if (this.isLetter(this.start)) return this.readKeyword()
    if (character === '#') return 'end'
    if (character === '[') return this.readLabel()
    const symbol = SYMBOLS.get(character) ?? this.refuseCharacter()
    this.end++
    const next = this.text.charAt(this.end)
    if (symbol === '=' && (next === '>' || next === '<'))
      refuse('dice.reversedComparison', { position: this.position, text: `=${next}`, suggestion: `${next}=` })
    if (symbol === '!' ? next !== '!' : (symbol !== '<' && symbol !== '>') || next !== '=') return symbol
    this.end++
    return symbol === '!' ? '!!' : symbol === '<' ? '<=' : '>='
  }

  private readNumber(): Token {
    const { position } = this
    this.value = 0
    while (isDigit(this.code(this.end))) this.value = this.value * 10 + this.code(this.end++) - 48
    const decimals = this.decimalsAt(this.end)
    this.end += decimals.length
    if (this.value > limits.number || (this.value === limits.number && /[1-9]/.test(decimals)))
      refuse('dice.numberTooLarge', { position, text: this.written(), limit: limits.number })
    return decimals ? 'decimal' : 'number'
  }

  /** The mark and the digits after a number's whole part, if it has any. The comma of `1d8,1d6` is no such mark. */
  private decimalsAt(offset: number): string {
    const mark = this.text.charAt(offset)
    if (mark !== '.' && (mark !== ',' || this.listDepth > 0 || this.token === 'd')) return ''
    return /^(?:\.\d+|,\d+(?![\dd]))/i.exec(this.text.slice(offset))?.[0] ?? ''
  }

  private readKeyword(): Token {
    const keyword = this.keywordAt(this.start) ?? this.refuseWord()
    this.end += keyword.length
    // Keywords may touch (`dFkh`), but a run of letters must be keywords all through: `force` is not `f`.
    if (this.start >= this.wordEnd) {
      this.wordEnd = this.end
      while (this.isLetter(this.wordEnd)) this.wordEnd += (this.keywordAt(this.wordEnd) ?? this.refuseWord()).length
    }
    return keyword === 'x' ? '*' : keyword
  }

  private readLabel(): Token {
    this.end = this.text.indexOf(']', this.start) + 1
    if (this.end === 0) refuse('dice.unclosed', { position: this.position, text: '[' })
    for (let at = this.start; at < this.end; at++) if ((this.text.codePointAt(at) ?? 0) > 0xffff) this.wide++
    return 'label'
  }

  private keywordAt(offset: number): Keyword | undefined {
    for (const keyword of KEYWORDS) {
      let matched = 0
      while (matched < keyword.length && lowerCase(this.code(offset + matched)) === keyword.charCodeAt(matched))
        matched++
      if (matched === keyword.length) return keyword
    }
    return undefined
  }

  private code(offset: number): number {
    return offset < this.text.length ? this.text.charCodeAt(offset) : 0
  }

  private isSpace(offset: number): boolean {
    const code = this.code(offset)
    return code === 32 || ((code < 32 || code > 126) && /\s/.test(this.text.charAt(offset)))
  }

  private isLetter(offset: number): boolean {
    const code = lowerCase(this.code(offset))
    return code < 128 ? code >= 97 && code <= 122 : /[\p{L}\p{M}]/u.test(this.text.charAt(offset))
  }

  private refuseWord(): never {
    while (this.isLetter(this.end)) this.end++
    const text = this.written()
    // Elsewhere `2d6e6` explodes, so whoever types it is told how.
    const key = this.token === 'number' && /^i?e$/i.test(text) ? 'dice.explodeLetter' : 'dice.unknownWord'
    return refuse(key, { position: this.position, text })
  }

  private refuseCharacter(): never {
    const code = this.text.codePointAt(this.start) ?? 0
    const character = String.fromCodePoint(code)
    const text = /\p{C}/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : character
    return refuse('dice.unknownCharacter', { position: this.position, text })
  }
}

export function isComparator(token: Token): token is Comparator {
  return token === '=' || token === '<' || token === '<=' || token === '>' || token === '>='
}
