import * as label from '../engine/words/label.ts'
import type { Translator as AnyTranslator } from '../engine/words/translate.ts'
import type { Key as TableKey } from '../table/words.ts'
import { useT as useAnyT } from './core/translator.ts'
import type { messages } from './messages/fr.ts'

/** The messages that every page has. */
export type Key = TableKey | keyof typeof messages

export type Translator = AnyTranslator<Key>
export const useT = useAnyT<Key>
export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
