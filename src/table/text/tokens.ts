// Text as people print and paste it, cut into words, numbers and marks.
import { folded } from '../../engine/words/text.ts'

export interface Token {
  kind: 'word' | 'number' | 'mark'
  /** A word has no case, accent or hyphen. Every dash is `-`, and every quotation mark `"`. */
  key: string
  start: number
  end: number
}

const letter = /[\p{Lu}\p{Ll}\p{Lo}]/u.source
/** A hyphen joins two words, even at the end of a line, where a PDF cuts one in two. */
const hyphen = /[-‐‑\u00ad](?:[^\S\n\r]*[\n\r]\s*| (?=\p{Ll}))?/u.source
const word = `${letter}(?:${letter}|\\p{M}|${hyphen}${letter})*`
/** Apostrophes part words as spaces do. */
const mark = /[^\s'’‘ʼ`´\u200b\u2060\ufeff]/u.source
const pattern = new RegExp(`${word}|\\d+|${mark}`, 'gu')
const startsWord = new RegExp(`^${letter}`, 'u')

function keyOfWord(written: string): string {
  return folded(written.normalize('NFKC')).replace(/\P{L}/gu, '')
}

function keyOfMark(written: string): string {
  return /[\p{Pd}−]/u.test(written) ? '-' : /[«»“”]/.test(written) ? '"' : written
}

/** Folding is most of the work, and a page uses the same few thousand words over and over. */
const known = new Map<string, Pick<Token, 'kind' | 'key'>>()
const maxKnown = 20_000

function meaningOf(written: string): Pick<Token, 'kind' | 'key'> {
  if (/^\d/.test(written)) return { kind: 'number', key: written }
  return startsWord.test(written)
    ? { kind: 'word', key: keyOfWord(written) }
    : { kind: 'mark', key: keyOfMark(written) }
}

export function tokensOf(text: string): Token[] {
  if (known.size > maxKnown) known.clear()
  let end = 0
  return (text.match(pattern) ?? []).map((written) => {
    const meaning = known.get(written) ?? meaningOf(written)
    known.set(written, meaning)
    const start = text.indexOf(written, end)
    end = start + written.length
    return { kind: meaning.kind, key: meaning.key, start, end }
  })
}

export function isCapitalised({ text, tokens }: { text: string; tokens: readonly Token[] }, at: number): boolean {
  return /\p{Lu}/u.test(text.charAt(tokens[at]?.start ?? -1))
}
