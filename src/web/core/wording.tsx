import { createContext, type ReactNode, use, useEffect } from 'react'
import type { GameFace } from '../../engine/game.ts'
import { type Catalogue, type Language, type Translator, translator } from '../../engine/translate.ts'
import { wordingOf } from '../../table/wording.ts'
import { useLoaded } from './loading.ts'
import { useLanguage } from './preferences.ts'

const Current = createContext<Translator>(translator('fr', []))

export function useT(): Translator {
  return use(Current)
}

interface WordingProps {
  game?: GameFace
  /** The words of a game's screens. */
  more?: (language: Language) => Promise<Catalogue>
  children: ReactNode
}

/** Shows its children once their words have loaded, in the reader's language. */
export function Wording({ game, more, children }: WordingProps): ReactNode {
  const [language] = useLanguage()
  const { value: t } = useLoaded(`${language}/${game?.id}`, async () => {
    const [shell, table, screens] = await Promise.all([
      language === 'fr' ? import('../messages/fr.ts') : import('../messages/en.ts'),
      wordingOf(language, game),
      more?.(language),
    ])
    return translator(language, [shell.messages, ...table, screens ?? {}], (key) => console.error(`No wording: ${key}`))
  })
  useEffect(() => {
    document.documentElement.lang = language
  }, [language])
  return t && <Current value={t}>{children}</Current>
}
