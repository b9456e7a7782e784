import * as label from '../../engine/words/label.ts'
import { simulationWording } from '../../table/simulation/wording.ts'
import type { Key as SimulationKey } from '../../table/simulation/words.ts'
import type { TableWords } from '../core/more-words.tsx'
import { useT as useAnyT } from '../core/translator.ts'
import { wordsFrom } from '../core/wording.tsx'
import type { Key as ShellKey } from '../words.ts'
import type { messages } from './messages/fr.ts'

/** The shell's messages, and those that are loaded for this folder. */
export type Key = ShellKey | SimulationKey | keyof typeof messages

export const useT = useAnyT<Key>
export const word = label.word<Key>
export const wordFor = label.wordFor<Key>

export const words: TableWords[] = [
  simulationWording,
  wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') }),
]
