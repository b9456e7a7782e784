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
const hyphen = /[-‐‑\u00ad](?:[^\S\n]*\n\s*| (?=\p{Ll}))?/u.source
const word = `${letter}(?:${letter}|\\p{M}|${hyphen}${letter})*`
/** Apostrophes part words as spaces do. */
const mark = /[^\s'’‘ʼ`´\u200b\u2060\ufeff]/u.source
const pattern = new RegExp(`(${word})|(\\d+)|${mark}`, 'gu')

const plainWord = /^[a-z]+$/i

function keyOfWord(written: string): string {
  return plainWord.test(written) ? written.toLowerCase() : folded(written.normalize('NFKC')).replace(/\P{L}/gu, '')
}

function keyOfMark(written: string): string {
  return /[\p{Pd}−]/u.test(written) ? '-' : /[«»“”]/.test(written) ? '"' : written
}

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(pattern), ({ 0: written, 1: letters, 2: digits, index: start }): Token => {
    const end = start + written.length
    if (letters) return { kind: 'word', key: keyOfWord(written), start, end }
    return digits ? { kind: 'number', key: digits, start, end } : { kind: 'mark', key: keyOfMark(written), start, end }
  })
}
