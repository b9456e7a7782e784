import { best, clone } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import { armsOf } from './stance.ts'
import { type Fight, type Fighter, inOrder, involves, opponentsOf, type Pair, pairOf } from './state.ts'

/** Pairing rolls nothing, so a screen can try it out. */
type Sheets = Context & Pick<Play, 'character'>

export function isStanding(play: Sheets, fighter: Fighter): boolean {
  return play.character(fighter.id).status === 'active' && !fighter.fled
}

/** The character, if a blow could reach them. Someone who lurks unseen is in no melee. */
export function withinReach(play: Sheets, fight: Fight, who: Id): Character | undefined {
  const fighter = fight.fighters[who]
  if (!fighter || fighter.fled) return undefined
  const character = play.character(who)
  return character.status === 'dead' || character.hidden ? undefined : character
}

function holds(play: Sheets, fight: Fight, { between, finishing }: Pair): boolean {
  const one = withinReach(play, fight, between[0])
  const other = withinReach(play, fight, between[1])
  if (!one || !other) return false
  return finishing
    ? one.status === 'active' || other.status === 'active'
    : one.status === 'active' && other.status === 'active'
}

/** Those of `who` alone, if given. */
export function dropBrokenPairs(play: Sheets, fight: Fight, who?: Id): void {
  fight.pairs = fight.pairs.filter((pair) => (who !== undefined && !involves(pair, who)) || holds(play, fight, pair))
}

export function standingIn(play: Sheets, { fighters }: Fight): Fighter[] {
  return Object.values(fighters).filter((fighter) => isStanding(play, fighter))
}

/** The enemy with the fewest opponents and, of those, one who is looking for a melee. */
export function suggestOpponent(play: Sheets, fight: Fight, { side }: Fighter): Fighter | undefined {
  const enemies = standingIn(play, fight).filter((other) => other.side !== side && !play.character(other.id).hidden)
  return best(enemies, ({ id, action }) => (action === 'melee' ? 1 : 0) - 2 * opponentsOf(fight, id).length)
}

function engage(fight: Fight, who: Id, other: Id, finishing: boolean): void {
  fight.pairs.push({ between: inOrder(fight, who, other), holder: null, fresh: true, finishing })
}

function engageDeclared(play: Sheets, fight: Fight): void {
  for (const { id: who, engages } of Object.values(fight.fighters)) {
    for (const [other, wasDown] of Object.entries(engages)) {
      const target = withinReach(play, fight, other)
      if (!target || withinReach(play, fight, who)?.status !== 'active' || pairOf(fight, who, other)) continue
      const isDown = target.status !== 'active'
      if (wasDown || !isDown) engage(fight, who, other, isDown)
    }
  }
}

function seeksMelee(play: Sheets, fight: Fight, { id, action, defensive, flight }: Fighter): boolean {
  if (action !== 'melee' || defensive || flight || fight.pairs.some((pair) => involves(pair, id))) return false
  const character = play.character(id)
  return !character.hidden && armsOf(play, character).rank > 0
}

/** A pair that was undone and made again keeps its place. */
function keepPlaces(fight: Fight, before: readonly Pair[]): void {
  const kept = before.flatMap(({ between }) => pairOf(fight, ...between) ?? [])
  fight.pairs = [...new Set([...kept, ...fight.pairs])]
}

/**
 * LYO-19, while declarations are open. Drops the pairs that no longer hold, and makes the new ones: first those that
 * were declared, then one for each fighter who is left without an opponent. Gives those who are standing.
 */
export function pairOff(play: Sheets, fight: Fight): Fighter[] {
  dropBrokenPairs(play, fight)
  const before = fight.pairs
  const isRedone = before.some(({ fresh }) => fresh)
  if (isRedone) fight.pairs = before.filter(({ fresh }) => !fresh)
  engageDeclared(play, fight)
  const standing = standingIn(play, fight)
  for (const fighter of standing) {
    const other = !fight.apart && seeksMelee(play, fight, fighter) && suggestOpponent(play, fight, fighter)
    if (other) engage(fight, fighter.id, other.id, false)
  }
  if (isRedone) keepPlaces(fight, before)
  return standing
}

/** Whether someone who stood off, to shoot or to cast, would still have an opponent. */
export function staysEngaged(play: Sheets, fight: Fight, who: Id): boolean {
  const trial = clone(fight)
  Object.assign(trial.fighters[who] ?? {}, { action: 'wait', engages: {}, flight: null })
  pairOff(play, trial)
  return opponentsOf(trial, who).length > 0
}
