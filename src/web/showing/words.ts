import { type Translator as AnyTranslator, translator } from '../../engine/words/translate.ts'
import { useT as useShellT } from '../words.ts'
import { messages as en } from './messages/en.ts'
import { messages as fr } from './messages/fr.ts'

export type Translator = AnyTranslator<keyof typeof fr>

// They come with the code, in both languages: a page may hold a hundred buttons, which must not each wait for them.
const translators = { fr: translator('fr', [fr]), en: translator('en', [en]) }

/** This folder's own words. The shell's come from its `useT`. */
export function useWords(): Translator {
  return translators[useShellT().language]
}
