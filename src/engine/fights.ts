import { dictionary } from './data.ts'
import type { Sight } from './game.ts'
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

type SightOf = (who: Id) => Sight

interface Shown<F> {
  fighter: F | undefined
  mode: boolean
  /** All that showing them asked, with the answers. */
  sights: [Id, Sight][]
}

/**
 * Makes the function that gives a fight's fighters as a seat sees them; `show` gives nothing for one that it does not.
 * A fighter is shown afresh only if they, the `mode` or a sight that it asked about has changed, since a command
 * leaves most of a large fight alone. Fighters must not be changed in place.
 */
export function fighterViews<F extends { id: Id }>(
  show: (fighter: F, sightOf: SightOf, mode: boolean) => F | undefined,
): (fighters: readonly F[], sightOf: SightOf, mode?: boolean) => Record<Id, F> {
  const known = new WeakMap<F, Shown<F>>()

  function shownOf(fighter: F, sightOf: SightOf, mode: boolean): Shown<F> {
    const last = known.get(fighter)
    if (last?.mode === mode && last.sights.every(([who, sight]) => sightOf(who) === sight)) return last
    const sights = new Map<Id, Sight>()
    const noting: SightOf = (who) => sights.set(who, sightOf(who)).get(who) as Sight
    const shown = { fighter: show(fighter, noting, mode), mode, sights: [...sights] }
    known.set(fighter, shown)
    return shown
  }

  return (fighters, sightOf, mode = false) => {
    const seen = dictionary<F>()
    for (const each of fighters) {
      const { fighter } = shownOf(each, sightOf, mode)
      if (fighter) seen[each.id] = fighter
    }
    return seen
  }
}
