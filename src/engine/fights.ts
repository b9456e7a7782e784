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
  fighters: readonly F[]
  mode: boolean
  /** All that showing them asked, with the answers. */
  sights: Map<Id, Sight>
  seen: Record<Id, F>
}

function stillHolds<F extends { id: Id }>(last: Shown<F>, fighters: readonly F[], sightOf: SightOf): boolean {
  const isInPlace = (each: F, place: number): boolean => each === fighters[place] || each.id === fighters[place]?.id
  if (last.fighters.length !== fighters.length || !last.fighters.every(isInPlace)) return false
  for (const [who, sight] of last.sights) if (sightOf(who) !== sight) return false
  return true
}

/**
 * Makes the function that gives a fight's fighters as a seat sees them. A command leaves most of a large fight alone,
 * so while the `mode` and every sight stay the same, only the fighters that were replaced are shown afresh. They must
 * not be changed in place.
 */
export function fighterViews<F extends { id: Id }>(
  show: (fighter: F, sightOf: SightOf, mode: boolean) => F,
): (fighters: readonly F[], sightOf: SightOf, mode?: boolean) => Record<Id, F> {
  /** By a fight's first and last fighter: a command seldom replaces both. */
  const known = new WeakMap<F, Shown<F>>()

  return (fighters, sightOf, mode = false) => {
    const ends = [...fighters.slice(0, 1), ...fighters.slice(-1)]
    const last = ends.map((each) => known.get(each)).find((each) => each?.mode === mode)
    const kept = last && stillHolds(last, fighters, sightOf) ? last : undefined
    const shown: Shown<F> = { fighters, mode, sights: kept?.sights ?? new Map(), seen: { ...kept?.seen } }
    const noting: SightOf = (who) => shown.sights.set(who, sightOf(who)).get(who) as Sight
    fighters.forEach((each, place) => {
      if (each !== kept?.fighters[place] && noting(each.id) !== 'hidden') shown.seen[each.id] = show(each, noting, mode)
    })
    for (const each of ends) known.set(each, shown)
    return shown.seen
  }
}
