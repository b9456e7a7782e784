import type { GameBasics } from '../../engine/game.ts'
import * as label from '../../engine/words/label.ts'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { listFileWording } from '../narration/wording.ts'
import type { Key as TableKey } from '../words.ts'
import type { fr } from './messages/fr.ts'

export type Key = TableKey | keyof typeof fr

export const word = label.word<Key>
export const wordFor = label.wordFor<Key>
export const refuse: typeof label.refuse<Key> = label.refuse<Key>

/** All that an import from Foundry says, beyond what every page has. */
export async function foundryWording(language: Language, game: GameBasics): Promise<Catalogue> {
  const own = language === 'fr' ? (await import('./messages/fr.ts')).fr : (await import('./messages/en.ts')).en
  return { ...(await listFileWording(language)), ...own, ...(await game.foundry?.wording(language)) }
}
