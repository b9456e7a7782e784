import * as label from '../engine/words/label.ts'
import type { fr as distance } from '../table/messages/host/distance-fr.ts'
import type { Key as TableKey } from '../table/words.ts'
import type { fr } from './messages/fr.ts'

/** The table's messages, and those of starting a server. */
export type Key = TableKey | keyof typeof fr | keyof typeof distance

export const isRefusal = label.isRefusal<Key>
export const word = label.word<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
