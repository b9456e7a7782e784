import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { foundryWording } from '../../table/foundry/words.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useTable } from '../core/table.ts'
import { wordsFrom } from '../core/wording.tsx'

const ownWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

export function FoundryWording({ children }: { children: ReactNode }): ReactNode {
  const { game } = useTable()
  async function words(language: Language): Promise<Catalogue> {
    const [shared, own] = await Promise.all([foundryWording(language, game), ownWords(language)])
    return { ...shared, ...own }
  }
  return <MoreWords words={words}>{children}</MoreWords>
}
