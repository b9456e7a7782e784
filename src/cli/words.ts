import * as label from '../engine/words/label.ts'
import type { Translator as AnyTranslator } from '../engine/words/translate.ts'
import type { Key as ServerKey } from '../server/words.ts'
import type { Key as SimulationKey } from '../table/simulation/words.ts'
import type { fr as open } from './messages/open-fr.ts'
import type { fr as rules } from './messages/rules-fr.ts'
import type { fr as simulate } from './messages/simulate-fr.ts'
import type { fr as storage } from './messages/storage-fr.ts'

/** The messages that a command may add to its terminal's translator. */
export type Key =
  SimulationKey | ServerKey | keyof typeof open | keyof typeof rules | keyof typeof simulate | keyof typeof storage

export type Translator = AnyTranslator<Key>
export const wordFor = label.wordFor<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
