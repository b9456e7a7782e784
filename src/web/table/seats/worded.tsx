import type { ReactNode } from 'react'
import { useTable } from '../../core/table.ts'
import { Wording, wordsFrom } from '../../core/wording.tsx'

const words = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Brings the words about seats and invitations, which a player's first load goes without. */
export function Worded({ children }: { children: ReactNode }): ReactNode {
  return (
    <Wording game={useTable().game} more={words}>
      {children}
    </Wording>
  )
}
