import { wordsFrom } from '../../core/wording.tsx'

export const screenWords = wordsFrom({ fr: () => import('./messages/fr.ts'), en: () => import('./messages/en.ts') })
