// The checks that a scenario's sentences call for. What is doubtful stays text.

import type { CheckArgs, CheckSubject, CheckWord } from '../../engine/formats/check-wording.ts'
import type { GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { isCapitalised, type Token, tokensOf } from '../text/tokens.ts'
import { type Found, phrases, type Vocabulary, vocabularyOf } from '../text/vocabulary.ts'
import { type Terms, type TermsContext, termsAt } from './check-terms.ts'
import { loadSpellings, type Span } from './names.ts'

export interface WrittenCheck extends Span {
  /** As it was written. */
  text: string
  /** Those of the game's command for one check, without `who`. */
  args: CheckArgs
}

export type CheckReader = (text: string) => WrittenCheck[]

interface Reading extends TermsContext {
  text: string
  subjects: Vocabulary<CheckSubject>
}

const checkNoun = phrases('jet|jets|test|tests|épreuve|épreuves|roll|rolls|check|checks')
const englishNoun = phrases('roll|rolls|check|checks|test|tests')
const of = phrases('de|d|en|sous|sur|of|on|under|against|for')
const either = phrases('ou|et|or|and|, ou|, or')
const determiner = phrases(
  'le|la|l|les|sa|son|ses|leur|leurs|ma|mon|votre|notre|cette|ce|du|au|une|toute|the|his|her|its|their|your|my',
)
/** Before a name, these tell of a figure on a sheet: « possède Escalade à +3 ». */
const states = phrases('a|ont|avec|possède|possèdent|connaît|tombe|ramène|réduit|has|have|with|knows|drops|reduces')
const rolls = phrases(
  'réussir|réussit|réussissent|réussi|rater|rate|ratent|faire|fait|font|faites|tenter|tente|tentent|effectuer|' +
    'demander|demandez|jouer|joue|jouent|make|makes|pass|passes|fail|fails|attempt|roll|rolls',
)
/** Everyday French and English, unless a capital, a figure or a verb says that dice are meant. */
const idioms = phrases(
  'épreuve de force|épreuves de force|test of|tests of|check on|check for|checks on|checks for|roll of|rolls of|' +
    'roll on|rolls on|jet de lance|jet de dague|jet de javelot|jet de fronde|jet d’arc|jet d’arbalète|jet de pique|' +
    'jet de poignard',
)
const unreadable = phrases('/|+|contre|against|vs|opposé|opposée|opposed|très|very')

interface Subject extends Found<CheckArgs> {
  isPair: boolean
  counts: CheckSubject['counts']
}

/** A name, or two: `VUE/Vigilance`, `Adresse + Esquive`, `Savoir (Histoire)`. */
function subjectAt({ tokens, subjects, wording }: Reading, at: number): Subject | undefined {
  const first = subjects(tokens, at)
  if (!first?.value[0]) return undefined
  const mark = tokens[first.next]?.key ?? ''
  const second = '/+(-'.includes(mark) ? subjects(tokens, first.next + 1) : undefined
  if (second && (mark !== '(' || tokens[second.next]?.key === ')')) {
    const pairs = first.value.flatMap((one) => second.value.map((other) => ({ ...one.args, ...other.args })))
    const value = pairs.find((args) => wording.isPair?.(args))
    if (value) return { value, next: second.next + Number(mark === '('), isPair: true, counts: undefined }
  }
  return { value: first.value[0].args, next: first.next, isPair: false, counts: first.value[0].counts }
}

/** « jet de », « test difficile d’ », « roll »: gives the degree, if any, and where the name must start. */
function openingAt({ tokens, degrees }: Reading, at: number): Found<CheckArgs> | undefined {
  const noun = checkNoun(tokens, at)
  if (!noun) return undefined
  const degree = degrees(tokens, noun)
  const after = degree?.next ?? noun
  const next = of(tokens, after) ?? after
  return { value: degree?.value[0] ?? {}, next: next + Number(tokens[next]?.key === '"') }
}

/** « jet de VUE ou d’OUÏE à −2 »: the figure that ends the list holds for each. */
function sharedTerms(reading: Reading, from: number): Terms | undefined {
  const { tokens } = reading
  let at = from
  for (let names = 0; names < 4; names++) {
    const joined = either(tokens, at) ?? (tokens[at]?.key === ',' ? at + 1 : undefined)
    const other = joined && subjectAt(reading, of(tokens, joined) ?? joined)
    if (!other) return undefined
    const terms = termsAt(reading, other.next)
    if (terms) return { ...terms, next: from }
    at = other.next
  }
  return undefined
}

interface Candidate {
  /** The indexes of its first token and of its name's. */
  at: number
  name: number
  subject: Subject
  /** Where the word that calls it a check stands. */
  announced: 'before' | 'after' | undefined
  terms: Terms | undefined
}

function isEverydayPhrase(reading: Reading, { at, name, announced }: Candidate): boolean {
  const { tokens } = reading
  if (announced === 'after') {
    const isObjectNext = determiner(tokens, name + 2) !== undefined
    return isCapitalised(reading, name) ? isObjectNext : !/^an?$/.test(tokens[at - 1]?.key ?? '')
  }
  // « à un jet de Fronde » is a distance.
  if (tokens[at - 2]?.key === 'a' && idioms(tokens, at) && tokens[at]?.key === 'jet') return true
  if (isCapitalised(reading, name)) return false
  return (name === at + 1 || idioms(tokens, at) !== undefined) && !rolls(tokens, at - 2)
}

/** With no word such as « jet », the name and its figure must tell a check from a sentence or a sheet. */
function isCheckByItself(reading: Reading, { at, subject, terms }: Candidate): boolean {
  const { tokens } = reading
  if (subject.counts) return subject.counts === 'always'
  if (terms?.evidence === 'sure') return true
  if (subject.isPair) {
    if (terms?.evidence === 'likely') return true
    const isInList = tokens[terms?.next ?? subject.next]?.key === '/' || tokens[at - 1]?.kind === 'number'
    return !isInList && tokens[at + 1]?.key !== '(' && isCapitalised(reading, at) && isCapitalised(reading, at + 2)
  }
  if (terms?.evidence !== 'likely') return false
  if (rolls(tokens, at - 1) || rolls(tokens, at - 2)) return true
  if (!reading.wording.difficulty && !reading.wording.readsBareModifier) return false
  const isLevel = 'skill' in subject.value
  const followsUn = tokens[at - 1]?.key === 'un' && !isCapitalised(reading, at)
  return !isLevel && !followsUn && !determiner(tokens, at - 1) && !states(tokens, at - 1)
}

function isSure(reading: Reading, candidate: Candidate): boolean {
  const { tokens } = reading
  const { at, subject, announced, terms } = candidate
  if (terms?.evidence === 'impossible') return false
  // Half of a pair, or of an opposed check, would make a wrong button.
  const isCutShort = !terms && unreadable(tokens, subject.next) !== undefined
  if (isCutShort || (tokens[at - 1]?.key === '/' && tokens[at - 2]?.kind === 'word')) return false
  if (!announced) return isCheckByItself(reading, candidate)
  return terms !== undefined || subject.isPair || !isEverydayPhrase(reading, candidate)
}

function checkAt(reading: Reading, at: number): (Found<CheckArgs> & { isSure: boolean }) | undefined {
  const { tokens, degrees } = reading
  const opening = subjectAt(reading, at) ? undefined : openingAt(reading, at)
  // « a hard Deftness test »
  const degree = opening ? undefined : degrees(tokens, at)
  const name = opening?.next ?? degree?.next ?? at
  const subject = subjectAt(reading, name)
  if (!subject) return undefined
  const isQuoted = name > at && tokens[name - 1]?.key === '"' && tokens[subject.next]?.key === '"'
  const closing = opening ? undefined : englishNoun(tokens, subject.next)
  if (degree && !closing) return undefined
  const next = closing ?? subject.next + Number(isQuoted)
  const terms = termsAt(reading, next) ?? sharedTerms(reading, next)
  const announced = opening ? 'before' : closing ? 'after' : undefined
  return {
    value: { ...subject.value, ...opening?.value, ...degree?.value[0], ...terms?.value },
    next: terms?.next ?? next,
    isSure: isSure(reading, { at, name, subject: { ...subject, next }, announced, terms }),
  }
}

/** Reads the game's own wording in every language, with the skills that the campaign has added. */
export async function loadCheckReader(
  game: GameBasics,
  context: Pick<Context, 'content' | 'isGm'>,
): Promise<CheckReader> {
  const [wording, spellings] = await Promise.all([game.checkWording?.(), loadSpellings(game)])
  if (!wording) return () => []
  const namesOf = ({ label, also = [] }: CheckWord): string[] => [...(label ? spellings(label) : []), ...also]
  const subjects = vocabularyOf(
    wording.subjects(context).flatMap((subject) => namesOf(subject).map((name) => [name, subject] as const)),
  )
  const degrees = vocabularyOf(
    (wording.degrees?.(context) ?? []).flatMap((degree) => namesOf(degree).map((name) => [name, degree.args] as const)),
  )
  const usual = wording.usual?.(context)

  return (text) => {
    const tokens = tokensOf(text)
    const reading = { text, tokens, wording, subjects, degrees }
    const checks: WrittenCheck[] = []
    let at = 0
    while (at < tokens.length) {
      const mayStart = subjects(tokens, at) ?? checkNoun(tokens, at) ?? degrees(tokens, at)
      const found = mayStart === undefined ? undefined : checkAt(reading, at)
      if (found?.isSure) {
        const [{ start }, { end }] = [tokens[at] as Token, tokens[found.next - 1] as Token]
        checks.push({ start, end, text: text.slice(start, end), args: { ...usual, ...found.value } })
      }
      at = found?.next ?? at + 1
    }
    return checks
  }
}
