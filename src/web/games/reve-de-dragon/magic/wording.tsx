import type { ReactNode } from 'react'
import { MoreWords } from '../../../core/more-words.tsx'
import { wordsFrom } from '../../../core/wording.tsx'

export const magicWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Dialogs open outside it, so their forms are worded beforehand. */
export function MagicWording({ children }: { children: ReactNode }): ReactNode {
  return <MoreWords words={magicWords}>{children}</MoreWords>
}
