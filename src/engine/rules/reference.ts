import { keysOf } from '../data.ts'
import type { Origin, RuleEntry } from '../game.ts'
import type { Language } from '../words/translate.ts'

type Texts<R extends string> = Record<R, Omit<RuleEntry, 'origin'>>

/** A module for each language, which exports its words as `fr` or `en`. */
type Modules<T> = { [L in Language]: () => Promise<Record<L, T>> }

/** Loads only the language that is asked for, as a game's `wording` must. */
export function byLanguage<T>(load: Modules<NoInfer<T>>): (language: Language) => Promise<T> {
  return async (language) => (language === 'fr' ? (await load.fr()).fr : (await load.en()).en)
}

/** A game's `reference`, from the origin of each rule and its texts in each language. */
export function referenceOf<R extends string>(
  origins: Record<R, Origin>,
  load: Modules<Texts<R>>,
): (language: Language) => Promise<Record<string, RuleEntry>> {
  return async (language) => {
    const texts = await byLanguage<Texts<R>>(load)(language)
    return Object.fromEntries(keysOf(origins).map((id) => [id, { ...texts[id], origin: origins[id] }]))
  }
}
