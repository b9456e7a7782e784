import * as label from '../../engine/words/label.ts'
import type { Key as EngineKey } from '../../engine/words/shared.ts'
import type { fr as foundry } from './foundry/messages/fr.ts'
import type { fr } from './messages/fr/index.ts'

/** The messages that this game's rules may use. */
export type Key = EngineKey | keyof typeof fr | keyof typeof foundry

/** What follows a family's name in its keys: `KeyIn<'refusal'>` is any refusal's code. */
export type KeyIn<Family extends string> = label.Suffix<Key, Family>

export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>
