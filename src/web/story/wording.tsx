import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { useTable } from '../core/table.ts'
import { Wording, wordsFrom } from '../core/wording.tsx'

const ownWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Needed around the tab, and again around each of its dialogs, which open outside it. */
export function StoryWording({ children }: { children: ReactNode }): ReactNode {
  const { game, screens } = useTable()
  const words = async (language: Language): Promise<Catalogue> =>
    Object.assign({}, ...(await Promise.all([screens.wording(language), ownWords(language)])))
  return (
    <Wording game={game} more={words}>
      {children}
    </Wording>
  )
}
