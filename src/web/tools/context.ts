import { createContext, use } from 'react'
import type { Entities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import type { Screens } from '../core/screens.ts'
import { CurrentTable } from '../core/table.ts'

/** A game with no campaign: its default settings and its own content. */
export interface Bare extends Context {
  game: Game
  screens: Screens
  entities: Entities
}

export const CurrentBare = createContext<Bare | undefined>(undefined)

/** The settings and content that hold here: the campaign's at a table, else the game's own. */
export function useRuleContext(): Context {
  return (use(CurrentTable) ?? use(CurrentBare)) as Context
}
