import { range } from '../../engine/formats/paper.ts'
import type { Detail, Name, Named, StatBlockFormat, Term } from '../../engine/formats/stat-block.ts'
import type { Context } from '../../engine/play.ts'
import type { GameTypes } from '../../engine/state.ts'
import { folded } from '../../engine/words/text.ts'
import type { Translator } from '../../engine/words/translate.ts'
import { type Vocabulary, vocabularyOf } from '../text/vocabulary.ts'
import { figureAt, type Scan, skipping } from './scan.ts'

export type AnyTerm = Term<GameTypes>

/** A game's words, ready to be looked up. */
export interface Lexicon {
  all: AnyTerm[]
  terms: Vocabulary<AnyTerm>
  units: Vocabulary<AnyTerm>
  details: Vocabulary<Detail & { id: string }>
  /** Those that take the names which no other knows. */
  others: AnyTerm[]
}

export function said(t: Translator, name: Name): string {
  return 'fr' in name ? name[t.language] : t(name)
}

type Spelling<T> = readonly [name: string, thing: T]

/** « 2 dagues », « arcs courts », « potions de soin », « short bows ». */
function plurals(names: Spelling<AnyTerm>[]): Spelling<AnyTerm>[] {
  const ends = [/(?<=^\p{L}+[^\P{L}sx])(?= |$)/u, /(?<=[^\P{L}sx])(?= |$)/gu, /(?<=[^\P{L}sx])$/u]
  return names
    .filter(([, term]) => isThing(term))
    .flatMap(([name, term]) => ends.map((end): Spelling<AnyTerm> => [name.replace(end, 's'), term]))
}

/** A characteristic may be cut anywhere after three letters, as long as no other name starts so: `RÊV`, `Empath.` */
function beginnings(names: Spelling<AnyTerm>[]): Spelling<AnyTerm>[] {
  const scores = names.filter(([name, { role }]) => role === 'score' && /^\p{L}+$/u.test(name))
  const taken = new Set(names.map(([name]) => folded(name)))
  const isFree = (start: string, term: AnyTerm): boolean =>
    !taken.has(start) && scores.every(([name, other]) => other === term || !folded(name).startsWith(start))
  return scores.flatMap(([name, term]) =>
    range(3, name.length - 1)
      .map((length) => folded(name).slice(0, length))
      .flatMap((start): Spelling<AnyTerm>[] => (isFree(start, term) ? [[start, term]] : [])),
  )
}

export function lexiconOf(format: StatBlockFormat, context: Context, translators: readonly Translator[]): Lexicon {
  function vocabulary<T extends Named>(
    things: readonly T[],
    more: (names: Spelling<T>[]) => Spelling<T>[] = () => [],
  ): Vocabulary<T> {
    const names = things.flatMap((thing) => {
      const { name, also = [] } = thing
      return [...(name ? translators.map((t) => said(t, name)) : []), ...also].map((each) => [each, thing] as const)
    })
    // « Gnome (Schninkel) » is also « Gnome ».
    const short = names.flatMap(([name, thing]) =>
      / \(\D+\)$/.test(name) ? [[name.replace(/ \(.*/, ''), thing] as const] : [],
    )
    return vocabularyOf([...names, ...short, ...more(names)])
  }
  const all = format.terms(context)
  return {
    all,
    terms: vocabulary(
      all.filter(({ role }) => role !== 'unit'),
      (names) => [...plurals(names), ...beginnings(names)],
    ),
    units: vocabulary(all.filter(({ role }) => role === 'unit')),
    details: vocabulary(Object.entries(format.details).map(([id, detail]) => ({ id, ...detail }))),
    others: all.filter(({ name, also }) => !name && !also),
  }
}

/** What may stand between a name and its figure. */
export const leaders = ':=|.…'

export function needsFigure({ figures }: AnyTerm): boolean {
  return (figures?.[0] ?? 0) > 0
}

/** The characteristic that is stated here, with its figure. */
export function scoreAt(lexicon: Lexicon, scan: Scan, at: number): AnyTerm | undefined {
  const found = lexicon.terms(scan.tokens, at)
  const score = found?.value.find(({ role }) => role === 'score')
  return found && score && figureAt(scan, skipping(scan, found.next, `${leaders}(`)) ? score : undefined
}

export const isThing = ({ role }: AnyTerm): boolean => role === 'thing' || role === 'guess'
