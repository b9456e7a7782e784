import { type ReactNode, useEffect } from 'react'
import type { GameBasics } from '../../engine/game.ts'
import { type Catalogue, type Language, type Translator, translator } from '../../engine/words/translate.ts'
import { pageWording } from '../../table/narration/wording.ts'
import { useNeeded } from './browser/loading.ts'
import { useLanguage } from './browser/preferences.ts'
import { CurrentTranslator } from './translator.ts'

export type LoadWords = (language: Language) => Promise<Catalogue>

/** Fetches only the reader's language, from a pair of modules that export `messages`. */
export function wordsFrom(modules: Record<Language, () => Promise<{ messages: Catalogue }>>): LoadWords {
  return async (language) => (await modules[language]()).messages
}

const shellWords = wordsFrom({ fr: () => import('../messages/fr.ts'), en: () => import('../messages/en.ts') })

export async function loadTranslator(
  language: Language,
  game?: Pick<GameBasics, 'wording'>,
  more?: LoadWords,
): Promise<Translator> {
  const [shell, table, screens] = await Promise.all([
    shellWords(language),
    pageWording(language, game),
    more?.(language),
  ])
  return translator(language, [shell, ...table, screens ?? {}], (key) => console.error(`No wording: ${key}`))
}

interface WordingProps {
  game?: GameBasics
  /** Whether the game's `playerWording` is enough. */
  isPlayer?: boolean
  /** The words of a game's screens. */
  more?: LoadWords
  children: ReactNode
}

/** Shows its children once their words have loaded, in the reader's language. */
export function Wording({ game, isPlayer = false, more, children }: WordingProps): ReactNode {
  const [language] = useLanguage()
  const wanted = isPlayer && game?.playerWording ? { wording: game.playerWording } : game
  const t = useNeeded(`${language}/${game?.id}/${isPlayer}`, () => loadTranslator(language, wanted, more))
  useEffect(() => {
    document.documentElement.lang = language
  }, [language])
  return t && <CurrentTranslator value={t}>{children}</CurrentTranslator>
}
