import type { ReactNode } from 'react'
import { MoreWords } from '../core/more-words.tsx'
import { wordsFrom } from '../core/wording.tsx'

const words = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })

/** Needed around the tab, and again around each of its dialogs, which open outside it. */
export function StoryWording({ children }: { children: ReactNode }): ReactNode {
  return <MoreWords words={words}>{children}</MoreWords>
}
