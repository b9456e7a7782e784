import type { Catalogue, Language } from '../../engine/translate.ts'

export async function toolWording(language: Language): Promise<Catalogue> {
  return (await (language === 'fr' ? import('./messages/fr.ts') : import('./messages/en.ts'))).messages
}
