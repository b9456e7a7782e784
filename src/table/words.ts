import * as label from '../engine/words/label.ts'
import type { Key as EngineKey } from '../engine/words/shared.ts'
import type { Translator as AnyTranslator } from '../engine/words/translate.ts'
import type { fr as adventure } from './adventure/messages/fr.ts'
import type { fr as campaignFile } from './messages/campaign-file-fr.ts'
import type { fr as files } from './messages/files-fr.ts'
import type { fr } from './messages/fr.ts'
import type { fr as storage } from './messages/host/storage-fr.ts'
import type { fr as lists } from './messages/lists-fr.ts'
import type { fr as recap } from './messages/recap-fr.ts'

/** The messages that `wordingOf` loads for any game. */
export type Key =
  | EngineKey
  | keyof typeof fr
  | keyof typeof files
  | keyof typeof campaignFile
  | keyof typeof lists
  | keyof typeof storage
  | keyof typeof recap
  | keyof typeof adventure

export type Translator = AnyTranslator<Key>
export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
export const isRefusal = label.isRefusal<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
