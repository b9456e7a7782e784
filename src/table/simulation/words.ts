import * as label from '../../engine/words/label.ts'
import type { Translator as AnyTranslator } from '../../engine/words/translate.ts'
import type { Key as TableKey } from '../words.ts'
import type { fr } from './messages/fr.ts'

/** The table's messages, and the simulator's. */
export type Key = TableKey | keyof typeof fr

export type Translator = AnyTranslator<Key>
export const word = label.word<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
