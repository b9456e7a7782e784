// Cuts a block into its name, its statements, and what is left over.
import type { Span } from '../story/names.ts'
import { isCapitalised } from '../text/tokens.ts'
import { phrases } from '../text/vocabulary.ts'
import { withTablesUnfolded } from './columns.ts'
import type { Reading } from './details.ts'
import { type Lexicon, needsFigure, scoreAt } from './lexicon.ts'
import { figureAt, keyAt, quotationAt, scanOf, skipping, written } from './scan.ts'
import { and, clauseEnd, type Match, statementAt } from './statement.ts'

/** A stretch of the block, as it was written. */
export interface Quote extends Span {
  text: string
}

export interface Stated extends Match {
  quote: Quote
}

export interface ParsedBlock {
  name: string | undefined
  statements: Stated[]
  unread: Quote[]
}

const separators = ',;./|•·:-()[]>=…'
const nameLabel = phrases('nom :|name :')

function quoteOf(reading: Reading, from: number, to: number): Quote {
  const tokens = reading.tokens.slice(from, to)
  const start = tokens.reduce((least, token) => Math.min(least, token.start), Number.POSITIVE_INFINITY)
  return { start, end: tokens.reduce((most, token) => Math.max(most, token.end), 0), text: written(reading, from, to) }
}

/** Whether the game knows all the rest of this line: « Brunehilde (Amazone, niveau 4) ». */
function isRestUnderstood(reading: Reading, from: number): boolean {
  const length = reading.tokens.slice(from + 1).findIndex(({ gap }) => gap === 'line')
  const tokens = length < 0 ? reading.tokens : reading.tokens.slice(0, from + 1 + length)
  const { statements, unread } = statementsFrom({ ...reading, tokens, seen: new Set() }, from)
  return unread.length === 0 && statements.every(({ term }) => term.id ?? term.role === 'unit')
}

/** A name is the first line, up to the first figure that the game knows: « Garde 2 » and « Loup gris » are names. */
function nameIn(reading: Reading): { name: string | undefined; next: number } {
  const { tokens, lexicon } = reading
  const from = nameLabel(tokens, 0) ?? skipping(reading, 0, '|>•-')
  const quoted = quotationAt(reading, from)
  if (quoted && (tokens[quoted.next]?.gap ?? 'line') === 'line') return { name: quoted.value, next: quoted.next }
  const opensFigures = (at: number): boolean => {
    if (scoreAt(lexicon, reading, at) || keyAt(reading, at) === 'table') return true
    const match = (at === from || separators.includes(keyAt(reading, at - 1))) && statementAt(reading, at, undefined)
    if (!match) return false
    const { term, value, next } = match
    if (at > from && ',('.includes(keyAt(reading, at - 1)) && isRestUnderstood(reading, at)) return true
    if (term.role === 'heading')
      return (
        at === from ||
        keyAt(reading, next) === ':' ||
        statementAt(reading, next, term.sections?.[0])?.term.isConfined === true
      )
    return term.role === 'unit' || (needsFigure(term) && value.ownName === undefined)
  }
  let next = from
  while (next < tokens.length && (next === from || tokens[next]?.gap !== 'line') && !opensFigures(next)) next++
  let end = next
  while (end > from && ',;.:|-(•/'.includes(keyAt(reading, end - 1))) end--
  return { name: written(reading, from, end) || undefined, next }
}

/** A list goes on to the next line after a comma, or if that line has a bullet or no capital. A full stop ends it. */
function endsSection(reading: Reading, at: number): boolean {
  const [before, key] = [keyAt(reading, at - 1), keyAt(reading, at)]
  if (key === '.') return reading.tokens[at + 1]?.gap !== 'line' || !'-•'.includes(keyAt(reading, at + 1) || '?')
  return (
    reading.tokens[at]?.gap === 'line' && !',;:/'.includes(before) && !'-•'.includes(key) && isCapitalised(reading, at)
  )
}

function statementsFrom(reading: Reading, from: number): Omit<ParsedBlock, 'name'> {
  const { tokens, text } = reading
  const [statements, unread]: [Stated[], Quote[]] = [[], []]
  let section: string | undefined
  let sectionStart = -1
  let at = from
  while (at < tokens.length) {
    if (at !== sectionStart && endsSection(reading, at)) section = undefined
    const isSeparator =
      separators.includes(keyAt(reading, at)) && !(figureAt(reading, at) && tokens[at + 1]?.gap === 'none')
    if (isSeparator || and(tokens, at)) {
      at++
      continue
    }
    const match = statementAt(reading, at, section)
    const next = match?.next ?? clauseEnd(reading, at)
    const quote = quoteOf(reading, at, next)
    const last = unread.at(-1)
    if (match?.term.role === 'heading') [section, sectionStart] = [match.term.sections?.[0], next]
    else if (match) statements.push({ ...match, quote })
    // A sentence is quoted whole, commas and all.
    else if (
      last &&
      !/\d$/.test(last.text) &&
      /^[,.;]?[^\S\t]*$/.test(text.slice(last.end, quote.start)) &&
      !isCapitalised(reading, at)
    )
      unread[unread.length - 1] = {
        ...last,
        end: quote.end,
        text: text.slice(last.start, quote.end).replace(/\s+/g, ' '),
      }
    else unread.push(quote)
    if (match) reading.seen.add(match.term)
    if (match?.term.role === 'score' && section !== 'skills') section = undefined
    at = next
  }
  return { statements, unread }
}

export function parseBlock(lexicon: Lexicon, text: string): ParsedBlock {
  const reading: Reading = { ...withTablesUnfolded(lexicon, scanOf(text)), lexicon, seen: new Set() }
  const { name, next } = nameIn(reading)
  return { name, ...statementsFrom(reading, next) }
}
