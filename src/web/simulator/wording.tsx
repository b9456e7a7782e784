import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { simulationWording } from '../../table/simulation/wording.ts'
import { useTable } from '../core/table.ts'
import { Wording, wordsFrom } from '../core/wording.tsx'

const ownWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

async function words(language: Language): Promise<Catalogue> {
  const [shared, own] = await Promise.all([simulationWording(language), ownWords(language)])
  return { ...shared, ...own }
}

export function SimulatorWording({ children }: { children: ReactNode }): ReactNode {
  return (
    <Wording game={useTable().game} more={words}>
      {children}
    </Wording>
  )
}
