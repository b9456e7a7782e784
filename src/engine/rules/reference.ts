import { keysOf } from '../data.ts'
import type { Origin, RuleEntry } from '../game.ts'
import type { Language } from '../words/translate.ts'

type Texts<R extends string> = Record<R, Omit<RuleEntry, 'origin'>>

/** A game's `reference`, from the origin of each rule and its texts in each language. */
export function referenceOf<R extends string>(
  origins: Record<R, Origin>,
  load: { [L in Language]: () => Promise<Record<L, Texts<R>>> },
): (language: Language) => Promise<Record<string, RuleEntry>> {
  return async (language) => {
    const texts = language === 'fr' ? (await load.fr()).fr : (await load.en()).en
    return Object.fromEntries(keysOf(origins).map((id) => [id, { ...texts[id], origin: origins[id] }]))
  }
}
