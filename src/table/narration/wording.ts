import type { GameBasics } from '../../engine/game.ts'
import type { Catalogue, Language } from '../../engine/words/translate.ts'

const loaders: Record<Language, () => Promise<Catalogue[]>> = {
  fr: async () =>
    (
      await Promise.all([
        import('../../dice/messages/fr.ts'),
        import('../../engine/messages/fr.ts'),
        import('../messages/fr.ts'),
        import('../messages/files-fr.ts'),
        import('../messages/host/storage-fr.ts'),
      ])
    ).map(({ fr }) => fr),
  en: async () =>
    (
      await Promise.all([
        import('../../dice/messages/en.ts'),
        import('../../engine/messages/en.ts'),
        import('../messages/en.ts'),
        import('../messages/files-en.ts'),
        import('../messages/host/storage-en.ts'),
      ])
    ).map(({ en }) => en),
}

/** The words of the files that hold lists or adventures. A page fetches them only to read or write one. */
export async function listFileWording(language: Language): Promise<Catalogue> {
  if (language === 'fr') {
    const [lists, adventures] = await Promise.all([
      import('../messages/lists-fr.ts'),
      import('../adventure/messages/fr.ts'),
    ])
    return { ...lists.fr, ...adventures.fr }
  }
  const [lists, adventures] = await Promise.all([
    import('../messages/lists-en.ts'),
    import('../adventure/messages/en.ts'),
  ])
  return { ...lists.en, ...adventures.en }
}

/** The words of a recap's highlights. */
export async function recapWording(language: Language): Promise<Catalogue> {
  return language === 'fr' ? (await import('../messages/recap-fr.ts')).fr : (await import('../messages/recap-en.ts')).en
}

/** The words of a campaign's import and export, which only the host needs. */
export async function campaignFileWording(language: Language): Promise<Catalogue> {
  if (language === 'fr') return (await import('../messages/campaign-file-fr.ts')).fr
  return (await import('../messages/campaign-file-en.ts')).en
}

async function backupWording(language: Language): Promise<Catalogue> {
  return language === 'fr'
    ? (await import('../messages/host/backups-fr.ts')).fr
    : (await import('../messages/host/backups-en.ts')).en
}

/** The messages that word a table's events and refusals, and a game's if one is given. */
export async function wordingOf(language: Language, game?: GameBasics): Promise<Catalogue[]> {
  const all = [
    listFileWording(language),
    recapWording(language),
    backupWording(language),
    campaignFileWording(language),
    pageWording(language, game),
    game?.foundry?.wording(language) ?? [],
  ]
  return (await Promise.all(all)).flat()
}

/** Those that every page needs. */
export async function pageWording(language: Language, game?: Pick<GameBasics, 'wording'>): Promise<Catalogue[]> {
  const [shared, own] = await Promise.all([loaders[language](), game?.wording(language)])
  return own ? [...shared, own] : shared
}
