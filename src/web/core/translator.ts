import { createContext, use } from 'react'
import { type Translator, translator } from '../../engine/words/translate.ts'

export const CurrentTranslator = createContext<Translator>(translator('fr', []))

/** Import it from the nearest `words.ts`, which knows the keys that are loaded there. */
export function useT<Key extends string = never>(): Translator<Key> {
  return use(CurrentTranslator)
}

/** For the shell to hand to a game's screens, whose keys it does not know. */
export function forGame(t: Translator<never>): Translator {
  return t as Translator
}
