import { countsIn } from '../rolling/counts.ts'
import { describe } from '../rolling/describe.ts'
import type { Change, Die, Member, Roll, Term } from '../rolling/result.ts'
import { printable } from './printable.ts'
import { isComparator, Scanner, type Token } from './scanner.ts'

type Piece = { token: Token; start: number; end: number; text: string }

const CHANGE_SIGNS: Record<Change['kind'], string> = { rerolled: '→', compounded: '!+', raised: '↑', lowered: '↓' }

/**
 * The working of a roll, one line for each total: `4d6kh3 [2, 5, (1), 6] = 13`.
 * Given a language, it also words each count of successes: `2d6>4 [5✓, 2] = 1 (1 die of 2)`.
 */
export function spell(roll: Roll, language?: 'fr' | 'en'): string[] {
  const pieces = piecesOf(roll.expression)
  const comment = roll.comment === undefined ? '' : ` # ${printable(roll.comment)}`
  return roll.totals.map((total, index) => {
    const terms = roll.terms[index] ?? []
    // `rolls.map(spell)` passes an index here.
    const counts = typeof language === 'string' ? countsIn(terms).map((count) => ` (${describe(count, language)})`) : []
    return `${working(pieces, terms)} = ${total}${counts.join('')}${comment}`
  })
}

function piecesOf(expression: string): Piece[] {
  const pieces: Piece[] = []
  for (const scanner = new Scanner(expression); scanner.token !== 'end'; scanner.advance()) {
    pieces.push({ token: scanner.token, start: scanner.start, end: scanner.end, text: scanner.written() })
  }
  // Each line shows one repetition, without `repeat ( K ,` and `)`.
  return pieces[0]?.token === 'repeat' ? pieces.slice(4, -1) : pieces
}

/** The expression evenly spaced, each term followed by its faces. */
function working(pieces: readonly Piece[], terms: readonly Term[]): string {
  const brackets: number[] = []
  let line = ''
  let afterValue = false
  let faces = ''
  for (const [index, { token, start, end, text }] of pieces.entries()) {
    if (token === '(' || token === '{') brackets.push(start)
    if (token === ')' || token === '}') brackets.pop()
    const bracket = brackets.at(-1) ?? -1
    const isArithmetic = token === '+' || token === '-' || token === '*' || token === '/'
    // A comparison inside a term, at the term's own depth, is one of its tests.
    const comparesTotals =
      isComparator(token) && !terms.some((term) => bracket < term.start && term.start < start && start < term.end)
    if ((isArithmetic && afterValue) || comparesTotals) line += ` ${text} `
    else line += token === ',' ? ', ' : text
    afterValue = !(isArithmetic || comparesTotals || token === '(' || token === '{' || token === ',')

    const next = pieces[index + 1]
    const ended = terms.find((term) => term.end === end)
    if (ended) faces = ` [${(ended.kind === 'dice' ? ended.dice : ended.members).map(spellMember).join(', ')}]`
    if (next?.token === 'label') continue
    line += faces
    faces = ''
    // Closed up, `! !` and `r r` would read as other modifiers.
    if ((token === '!' || token === 'r') && next?.token.startsWith(token)) line += ' '
  }
  return line
}

function spellMember(member: Die | Member): string {
  const value = 'face' in member ? spellDie(member) : `${member.value}`
  const marked = `${value}${member.success ? '✓' : ''}${member.failure ? '✗' : ''}`
  return member.kept ? marked : `(${marked})`
}

function spellDie({ face, changes = [], exploded }: Die): string {
  return `${face}${changes.map(({ kind, value }) => `${CHANGE_SIGNS[kind]}${value}`).join('')}${exploded ? '!' : ''}`
}
