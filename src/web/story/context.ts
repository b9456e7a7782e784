import { createContext, use, useMemo } from 'react'
import { entitiesOfKind } from '../../engine/entities.ts'
import { loadSpellings, type Named, type Names, namesOf, type Spellings } from '../../table/story/names.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { useTable } from '../core/table.ts'
import { useReference } from '../parts/rule.tsx'
import { pagesOf } from './pages.ts'
import { useT } from './words.ts'

/** What is open beside the text. */
export type Linked = Named | { type: 'unknown'; name: string }

export interface Story {
  names: Names
  spellings: Spellings
  openBeside(linked: Linked | undefined): void
}

export const CurrentStory = createContext<Story | undefined>(undefined)

export function useStory(): Story {
  return use(CurrentStory) as Story
}

/** The same object until a name changes, so that a long page is not laid out again at each roll. */
export function useStoryOf(openBeside: Story['openBeside']): Story {
  const t = useT()
  const table = useTable()
  const { game, content, isGm } = table
  const rules = useReference()
  // A player's notes need no other language than theirs.
  const { value: everyLanguage } = useLoaded(game.id, async () => isGm && { spellings: await loadSpellings(game) })
  const away = entitiesOfKind(table.entities, 'awayHead')
  const named = JSON.stringify({
    pages: pagesOf(table).map(({ id, title }) => ({ id, title })),
    characters: [...table.roster, ...away].map(({ id, name }) => ({ id, name })),
  })
  return useMemo(() => {
    const spellings: Spellings = everyLanguage ? everyLanguage.spellings : (label) => [t(label)]
    return { names: namesOf({ game, content, rules, spellings, ...JSON.parse(named) }), spellings, openBeside }
  }, [game, content, rules, everyLanguage, t, named, openBeside])
}
