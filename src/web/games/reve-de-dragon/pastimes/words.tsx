import type { ReactNode } from 'react'
import type { Translator as AnyTranslator } from '../../../../engine/words/translate.ts'
import { MoreWords } from '../../../core/more-words.tsx'
import { useT as useAnyT } from '../../../core/translator.ts'
import { wordsFrom } from '../../../core/wording.tsx'
import type { Key as GameKey } from '../words.ts'
import type { messages } from './messages/fr.ts'

type Key = GameKey | keyof typeof messages

export type Translator = AnyTranslator<Key>
export const useT = useAnyT<Key>

export const pastimeWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** A form opens outside it, so its preview is handed words that are already translated. */
export function Worded({ children }: { children: ReactNode }): ReactNode {
  return <MoreWords words={pastimeWords}>{children}</MoreWords>
}
