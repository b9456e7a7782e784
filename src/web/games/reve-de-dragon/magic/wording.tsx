import type { ReactNode } from 'react'
import { MoreWords } from '../../../core/more-words.tsx'
import { wordsFrom } from '../../../core/wording.tsx'

const words = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Dialogs open outside it, so their forms are worded beforehand. */
export function MagicWording({ children }: { children: ReactNode }): ReactNode {
  return <MoreWords words={words}>{children}</MoreWords>
}
