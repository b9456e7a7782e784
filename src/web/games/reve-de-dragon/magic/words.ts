import type { Translator as AnyTranslator } from '../../../../engine/words/translate.ts'
import { useT as useAnyT } from '../../../core/translator.ts'
import type { Key as ScreensKey } from '../words.ts'
import type { messages } from './messages/fr.ts'

/** The game's messages, and those that are loaded with the map and the marks. */
type Key = ScreensKey | keyof typeof messages

export type Translator = AnyTranslator<Key>
export const useT = useAnyT<Key>
