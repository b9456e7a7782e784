import type { Context } from '../../engine/play.ts'
import type { Detail, Name, Named, StatBlockFormat, Term } from '../../engine/stat-blocks/format.ts'
import type { GameTypes } from '../../engine/state.ts'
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

export function lexiconOf(format: StatBlockFormat, context: Context, translators: readonly Translator[]): Lexicon {
  function vocabulary<T extends Named>(things: readonly T[]): Vocabulary<T> {
    const names = things.flatMap((thing) => {
      const { name, also = [] } = thing
      return [...(name ? translators.map((t) => said(t, name)) : []), ...also].map((each) => [each, thing] as const)
    })
    // « Gnome (Schninkel) » is also « Gnome ».
    const short = names.flatMap(([name, thing]) =>
      / \(\D+\)$/.test(name) ? [[name.replace(/ \(.*/, ''), thing] as const] : [],
    )
    return vocabularyOf([...names, ...short])
  }
  const all = format.terms(context)
  return {
    all,
    terms: vocabulary(all.filter(({ role }) => role !== 'unit')),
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
