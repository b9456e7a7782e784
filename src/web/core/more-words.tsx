import type { ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { useTable } from './table.ts'
import { type LoadWords, Wording } from './wording.tsx'

/** Adds a screen's own words to all those of the table, of its game and of the game's screens. */
export function MoreWords({ words, children }: { words?: LoadWords; children: ReactNode }): ReactNode {
  const { game, screens } = useTable()
  async function both(language: Language): Promise<Catalogue> {
    const [theirs, own] = await Promise.all([screens.wording(language), words?.(language)])
    return { ...theirs, ...own }
  }
  return (
    <Wording game={game} more={both}>
      {children}
    </Wording>
  )
}
