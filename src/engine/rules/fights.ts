import type { Sight } from '../game.ts'
import type { Play } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import { refuse } from '../words/label.ts'

/** The fight that a command names, which it need not do when there is only one. */
export function theFight<S extends GameTypes>(play: Play<S>, id: Id | undefined): S['fight'] {
  if (id !== undefined) return play.fight(id)
  const fights = play.fights()
  if (fights.length > 1) refuse('whichFight')
  return fights[0] ?? refuse('unknownFight')
}

/** A fight's fighters as a seat sees them: without the hidden, and with what `show` lists of each of the others. */
export function fighterViews<F extends { id: Id }>(
  fighters: readonly F[],
  sightOf: (who: Id) => Sight,
  show: (fighter: F) => F,
): Record<Id, F> {
  return Object.fromEntries(fighters.filter(({ id }) => sightOf(id) !== 'hidden').map((each) => [each.id, show(each)]))
}
