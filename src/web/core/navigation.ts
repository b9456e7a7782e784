import { createContext, use } from 'react'
import type { Id } from '../../engine/state.ts'
import { Signal } from './browser/signal.ts'

/** What this seat is looking at. */
export interface Navigation {
  /** `sheet`, `fight`, `care`, `time`, `create`, a pane of the game's, or on a phone `roster` and `log`. */
  pane: string
  /** The character whose sheet is at hand. */
  focus: Id | undefined
  show(pane: string, focus?: Id): void
}

export const CurrentNavigation = createContext<Navigation>({ pane: 'sheet', focus: undefined, show: () => undefined })

export function useNavigation(): Navigation {
  return use(CurrentNavigation)
}

/** Under this key, the browser remembers that a seat is in the Story tab. */
export const inStoryKey = (place: string): string => `inStory.${place}`

/** The character whose sheet is to open with the caret in its first field. */
export const toCorrect = new Signal<Id | undefined>(undefined)

/** The GM is lining up a fight, so the foes that they add are for now, and skip the backstage. */
export const isFightWanted = new Signal(false)
