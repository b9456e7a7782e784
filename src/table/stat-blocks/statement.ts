// One statement of a block: which of the game's terms its name stands for.

import type { Statement } from '../../engine/formats/stat-block.ts'
import { isCapitalised } from '../text/tokens.ts'
import { type Found, phrases } from '../text/vocabulary.ts'
import { countAt, type Reading, withDetails } from './details.ts'
import { type AnyTerm, isThing, leaders, needsFigure, scoreAt } from './lexicon.ts'
import { figureAt, keyAt, quotationAt, skipping, written } from './scan.ts'

export interface Match extends Found<Statement> {
  term: AnyTerm
  /** Its name was not quite the term's. */
  isGuess?: boolean
}

export const and = phrases('et|and|&')
/** « Bouclier : non » gives no shield. */
const denial = phrases(': non|: aucun|: aucune|: néant|: no|: none')
const connective = phrases('de|d|du|des|à|au|aux|en|la|le|l|les|sa|son|of|the|with')

/** Whether a known name with a figure starts here, in the midst of unknown words. */
function startsAfresh(reading: Reading, at: number): boolean {
  const { lexicon, tokens } = reading
  if (connective(tokens, at - 1)) return false
  // « Trésor : 12 sols »
  if (keyAt(reading, at - 1) === ':' && unitAt(reading, at)) return true
  const found = lexicon.terms(tokens, at)
  if (!found) return false
  const after = skipping(reading, found.next, leaders)
  if (found.value.some(({ role }) => role === 'heading') && keyAt(reading, found.next) === ':') return true
  const hasFigure = figureAt(reading, after) ?? lexicon.details(tokens, after)
  return Boolean(
    scoreAt(lexicon, reading, at) ?? (hasFigure && isCapitalised(reading, at) && tokens[at - 1]?.kind !== 'word'),
  )
}

/** Where the words that start here end: at a comma or the like, or at a line that does not carry them on. */
export function clauseEnd(reading: Reading, from: number, stops: (at: number) => unknown = () => false): number {
  const { tokens } = reading
  let depth = 0
  for (let at = from; at < tokens.length; at++) {
    const { key, gap, kind } = tokens[at] as (typeof tokens)[number]
    const isTight = gap === 'none' && tokens[at + 1]?.gap === 'none'
    const isCarriedOn = kind === 'word' && !isCapitalised(reading, at) && !reading.lexicon.terms(tokens, at)
    const isBreak = gap === 'column' || (gap === 'line' && !isCarriedOn)
    const isMark =
      depth === 0 && (';|•·)'.includes(key) || (',./'.includes(key) && !(isTight && tokens[at + 1]?.kind === 'number')))
    const isDash = key === '-' && gap === 'space' && tokens[at + 1]?.gap !== 'none'
    if (at > from && (isBreak || isMark || (depth === 0 && (isDash || stops(at) || startsAfresh(reading, at)))))
      return at
    depth += Number(key === '(') - Number(key === ')' && depth > 0)
  }
  return tokens.length
}

/** Whether a known name ends here, and is not the start of a longer one. */
function endsName(reading: Reading, at: number): boolean {
  const { lexicon, tokens } = reading
  const token = tokens[at]
  if (token?.kind !== 'word' || token.gap === 'line' || token.gap === 'column') return true
  const isNewName = (isCapitalised(reading, at) && lexicon.terms(tokens, at)) || statesFigure(reading, at)
  return Boolean(
    isNewName || (figureAt(reading, at) ?? countAt(reading, at) ?? lexicon.details(tokens, at) ?? and(tokens, at)),
  )
}

/** A term that the name may stand for, and where the name ends. */
interface Candidate extends Found<Pick<Statement, 'name' | 'ownName' | 'words'>> {
  term: AnyTerm
  isGuess?: boolean
}

/** Whether one of the game's own labels starts here, with what it takes. */
function statesFigure(reading: Reading, at: number): boolean {
  const found = reading.lexicon.terms(reading.tokens, at)
  if (!found || connective(reading.tokens, at - 1)) return false
  const hasFigure = figureAt(reading, skipping(reading, found.next, leaders)) !== undefined
  return found.value.some((term) => (term.takes === 'text' ? isCapitalised(reading, at) : term.figures && hasFigure))
}

function textAt(reading: Reading, from: number): Found<string> | undefined {
  const at = skipping(reading, from, ':=')
  const quoted = quotationAt(reading, at)
  if (quoted) return quoted
  if (reading.tokens[at]?.kind === 'mark' || startsAfresh(reading, at) || statesFigure(reading, at)) return undefined
  const next = clauseEnd(reading, at, (end) => statesFigure(reading, end))
  return next > at ? { value: written(reading, at, next), next } : undefined
}

function knownNames(reading: Reading, at: number): Candidate[] {
  const found = reading.lexicon.terms(reading.tokens, at)
  if (!found) return []
  const { next } = found
  const name = written(reading, at, next)
  const hasFigure = figureAt(reading, skipping(reading, next, leaders))
  // « Armure : cotte de mailles » heads a list, even where an armour is called so.
  const opensList = keyAt(reading, next) === ':' && !hasFigure && found.value.some(({ role }) => role === 'heading')
  return found.value.flatMap((term): Candidate | [] => {
    if (opensList && isThing(term)) return []
    if (term.takes === 'text') {
      const isLabel = isCapitalised(reading, at) || reading.tokens[next]?.kind !== 'word'
      const words = isLabel && textAt(reading, next)
      return words ? { term, value: { name, words: words.value }, next: words.next } : []
    }
    if (term.role === 'heading') {
      const isHeading = endsName(reading, next) || reading.lexicon.terms(reading.tokens, next)
      const countsSomething =
        hasFigure && reading.tokens[hasFigure.next]?.gap !== 'line' && /^[\p{L}×]/u.test(keyAt(reading, hasFigure.next))
      return isHeading && (!hasFigure || countsSomething) ? { term, value: { name }, next } : []
    }
    if (!endsName(reading, next) || denial(reading.tokens, next)) return []
    const isGuess = term.role === 'guess'
    return { term, value: { name, ownName: isGuess ? name : undefined }, next, isGuess }
  })
}

const maxGuessedWords = 5

/** `Mordante (Épée)`, `Dague empoisonnée`, or a name that the game does not know at all. */
function ownNames(reading: Reading, at: number): Candidate[] {
  const { lexicon, tokens } = reading
  const quoted = quotationAt(reading, at)
  if (!quoted && tokens[at]?.kind !== 'word') return []
  const hasEnded = (end: number): unknown => countAt(reading, end) ?? detailEnds(end)
  const detailEnds = (end: number): unknown => {
    const found = lexicon.details(tokens, end)
    return found && figureAt(reading, skipping(reading, found.next, `${leaders}(`))
  }
  const short =
    quoted?.next ??
    clauseEnd(reading, at, (end) => hasEnded(end) ?? figureAt(reading, end) ?? '(:='.includes(keyAt(reading, end)))
  const candidate = (term: AnyTerm, next: number, end = next): Candidate => {
    const name = quoted?.value ?? written(reading, at, end)
    return { term, value: { name, ownName: name }, next }
  }

  const kind = keyAt(reading, short) === '(' ? lexicon.terms(tokens, short + 1) : undefined
  const kinds = kind && keyAt(reading, kind.next) === ')' ? kind.value.filter(({ role }) => role === 'thing') : []
  const head = !quoted && short - at <= maxGuessedWords ? lexicon.terms(tokens, at) : undefined
  return [
    ...kinds.map((term) => candidate(term, (kind?.next ?? 0) + 1, short)),
    ...(head && head.next < short ? head.value : [])
      .filter(isThing)
      .map((term) => ({ ...candidate(term, short), isGuess: true })),
    // An ordinary thing's name may hold figures and brackets: « corde (10 m) ».
    ...lexicon.others.map((term) => candidate(term, quoted || term.figures ? short : clauseEnd(reading, at, hasEnded))),
  ]
}

/** `52 ans`, `1m74` */
function unitAt(reading: Reading, at: number): Match | undefined {
  const figure = figureAt(reading, at)
  const unit = figure && reading.lexicon.units(reading.tokens, figure.next)
  const term = unit?.value[0]
  if (!figure || !unit || !term || figure.value.dice) return undefined
  const rest = term.figures && reading.tokens[unit.next]?.gap !== 'line' ? figureAt(reading, unit.next) : undefined
  const next = rest?.next ?? unit.next
  if (!endsName(reading, next)) return undefined
  const figures = rest ? [figure.value, rest.value] : [figure.value]
  return { term, value: { name: written(reading, at, next), figures, details: {} }, next }
}

export function statementAt(reading: Reading, from: number, section: string | undefined): Match | undefined {
  const unit = unitAt(reading, from)
  if (unit) return unit
  const isCounted = reading.tokens[from]?.kind === 'number' && !reading.lexicon.terms(reading.tokens, from)
  const at = isCounted ? from + 1 + Number(['×', 'x'].includes(keyAt(reading, from + 1))) : from
  const count = isCounted ? Number(keyAt(reading, from)) : undefined
  if (isCounted && reading.tokens[at]?.gap === 'line') return undefined

  const isHere = ({ term }: Candidate): boolean =>
    term.role !== 'heading' && term.sections?.includes(section ?? '') === true
  const known = knownNames(reading, at).sort((a, b) => Number(isHere(b)) - Number(isHere(a)))
  function firstThatFits(candidates: readonly Candidate[]): Match | undefined {
    for (const candidate of candidates) {
      const { term, value, next, isGuess = false } = candidate
      if ((term.isConfined && !isHere(candidate)) || (isCounted && !isThing(term))) continue
      const whole = withDetails(reading, term, { value: { ...value, count, figures: [], details: {} }, next })
      const lacksFigure = needsFigure(term) && whole.value.figures.length < (term.figures?.[0] ?? 0)
      if (!lacksFigure && (term.accepts?.(whole.value) ?? true)) return { ...whole, term, isGuess }
    }
    return undefined
  }
  return firstThatFits(known) ?? firstThatFits(ownNames(reading, at))
}
