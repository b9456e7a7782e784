import type { FightRules, Sight } from '../game.ts'
import type { Play } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import { refuse } from '../words/shared.ts'

/** The fight that a command names, which it need not do when there is only one. */
export function theFight<S extends GameTypes>(play: Play<S>, id: Id | undefined): S['fight'] {
  if (id !== undefined) return play.fight(id)
  const fights = play.fights()
  if (fights.length > 1) refuse('whichFight')
  return fights[0] ?? refuse('unknownFight')
}

/** The fight that a character is in. Refuses the command if they are in none. */
export function requireFight<S extends GameTypes>(play: Play<S>, who: Id): S['fight'] {
  return play.fightOf(who) ?? refuse('notFighting', { name: play.character(who).name })
}

type Proceeding<S extends GameTypes> = Pick<FightRules<S>, 'proceed'>

/** Lets the fights of these characters go on, after a change that may have ended a turn or decided a fight. */
export function proceedAround<S extends GameTypes>(
  play: Play<S>,
  rules: Proceeding<S>,
  ...characters: (Id | null | undefined)[]
): void {
  for (const who of characters) {
    const fight = who == null ? undefined : play.fightOf(who)
    if (fight) rules.proceed(play, fight)
  }
}

/** The same for every fight, after a change that may touch anyone. */
export function proceedAll<S extends GameTypes>(play: Play<S>, rules: Proceeding<S>): void {
  for (const fight of play.fights()) rules.proceed(play, fight)
}

/** The id of a fighter, unless they are hidden from the seat. */
export function seenBy(sightOf: (who: Id) => Sight, who: Id | null): Id | null {
  return who !== null && sightOf(who) !== 'hidden' ? who : null
}

/** A fight's fighters as a seat sees them: without the hidden, and with what `show` lists of each of the others. */
export function fighterViews<F extends { id: Id }>(
  fighters: readonly F[],
  sightOf: (who: Id) => Sight,
  show: (fighter: F) => F,
): Record<Id, F> {
  return Object.fromEntries(fighters.filter(({ id }) => sightOf(id) !== 'hidden').map((each) => [each.id, show(each)]))
}

/** The players' fighters who have yet to say what they do. See `GameBasics.awaited`. */
export function yetToDeclare<Look>(
  fighters: Record<Id, { id: Id; declared: boolean; fled?: boolean }>,
  played: ReadonlyMap<Id, unknown>,
  isOut: (look: Look) => boolean,
): Id[] {
  return Object.values(fighters)
    .filter(({ id, declared, fled }) => !declared && !fled && played.has(id) && !isOut(played.get(id) as Look))
    .map(({ id }) => id)
}
