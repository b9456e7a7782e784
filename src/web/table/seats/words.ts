import * as label from '../../../engine/words/label.ts'
import { useT as useAnyT } from '../../core/translator.ts'
import { wordsFrom } from '../../core/wording.tsx'
import type { Key as ShellKey } from '../../words.ts'
import type { messages } from './messages/fr.ts'

/** The shell's messages, and those that are loaded for this folder. */
type Key = ShellKey | keyof typeof messages

export const useT = useAnyT<Key>
export const word = label.word<Key>

export const words = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })
