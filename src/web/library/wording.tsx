import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { useTable } from '../core/table.ts'
import { type LoadWords, Wording, wordsFrom } from '../core/wording.tsx'

const ownWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Needed around the library, and again around each of its dialogs, which open outside it. */
export function LibraryWording({ more, children }: { more?: LoadWords; children: ReactNode }): ReactNode {
  const { game, screens, isGm } = useTable()
  const words = async (language: Language): Promise<Catalogue> => {
    const texts = isGm ? game.entryTexts?.(language) : undefined
    return Object.assign(
      {},
      ...(await Promise.all([screens.wording(language), ownWords(language), texts, more?.(language)])),
    )
  }
  return (
    <Wording game={game} more={words}>
      {children}
    </Wording>
  )
}
