import * as label from '../../../engine/words/label.ts'
import type { Translator as AnyTranslator } from '../../../engine/words/translate.ts'
import type { Key as GameKey } from '../../../games/lyonesse/words.ts'
import { useT as useAnyT } from '../../core/translator.ts'
import type { Key as ShellKey } from '../../words.ts'
import type { messages } from './messages/fr.ts'

/** The shell's messages, the game's, and those of its screens. */
export type Key = ShellKey | GameKey | keyof typeof messages

export type Translator = AnyTranslator<Key>
export const useT = useAnyT<Key>
export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
