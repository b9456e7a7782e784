import type { Span } from './names.ts'

/**
 * `2d6`, `d20`, or six-sided dice with no number of sides. These need a modifier or a word that tells them from
 * a price in deniers (`5d`), a room (`D6`) or `3D`.
 */
const dice = [
  /[1-9]\d?[dD](?:100|[1-9]\d|[2-9]|%)/,
  /d(?:100|1[02]|20|[468]|%)/,
  /[1-9]D(?=\s?[+]\s?\d|[-−–]\d|\s+(?:points?|pts|PV|de\s+d[ée]g[âa]ts|d[ée]g[âa]ts|dommages|damage)\b)/,
]
/** A dash between spaces is punctuation. */
const modifier = /(?:\s?[+×]\s?|[-−–x*])\d{1,4}(?:[dD]\d{1,3})?/
const pattern = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:${dice.map(({ source }) => source).join('|')})(?:${modifier.source}){0,3}(?![\\p{L}\\p{N}])`,
  'gu',
)

/** The dice that a sentence names, each with what to roll. */
export function diceIn(text: string): (Span & { expression: string })[] {
  return [...text.matchAll(pattern)].map(({ 0: written, index }) => ({
    start: index,
    end: index + written.length,
    expression: written.replace(/[−–]/g, '-').replace(/[×x]/g, '*').replace(/\s/g, ''),
  }))
}
