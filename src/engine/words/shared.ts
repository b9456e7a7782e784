import type { fr } from '../messages/fr.ts'
import * as label from './label.ts'

/** The messages that the engine and every game may use. */
export type Key = keyof typeof fr

export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
export const isRefusal = label.isRefusal<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
