import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/translate.ts'
import { simulationWording } from '../../table/simulation/wording.ts'
import { useTable } from '../core/table.ts'
import { Wording } from '../core/wording.tsx'

async function words(language: Language): Promise<Catalogue> {
  const [shared, { messages }] = await Promise.all([
    simulationWording(language),
    language === 'fr' ? import('./messages/fr.ts') : import('./messages/en.ts'),
  ])
  return { ...shared, ...messages }
}

export function SimulatorWording({ children }: { children: ReactNode }): ReactNode {
  return (
    <Wording game={useTable().game} more={words}>
      {children}
    </Wording>
  )
}
