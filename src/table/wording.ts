import type { GameFace } from '../engine/game.ts'
import type { Catalogue, Language } from '../engine/translate.ts'

const loaders: Record<Language, () => Promise<Catalogue[]>> = {
  fr: async () =>
    (
      await Promise.all([
        import('../dice/messages/fr.ts'),
        import('./messages/fr.ts'),
        import('./messages/files-fr.ts'),
        import('./messages/keeping-fr.ts'),
      ])
    ).map(({ fr }) => fr),
  en: async () =>
    (
      await Promise.all([
        import('../dice/messages/en.ts'),
        import('./messages/en.ts'),
        import('./messages/files-en.ts'),
        import('./messages/keeping-en.ts'),
      ])
    ).map(({ en }) => en),
}

/** The messages that word a table's events and refusals, and a game's if one is given. */
export async function wordingOf(language: Language, game?: GameFace): Promise<Catalogue[]> {
  const [shared, own] = await Promise.all([loaders[language](), game?.wording(language)])
  return own ? [...shared, own] : shared
}
