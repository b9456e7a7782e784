import { refuse } from './label.ts'
import type { Play } from './play.ts'
import type { Id, Shape } from './state.ts'

/** The fight that a command names, which it need not do when there is only one. */
export function theFight<S extends Shape>(play: Play<S>, id: Id | undefined): S['fight'] {
  if (id !== undefined) return play.fight(id)
  const fights = play.fights()
  if (fights.length > 1) refuse('whichFight')
  return fights[0] ?? refuse('unknownFight')
}
