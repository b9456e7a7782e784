import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { armsOf } from './stance.ts'
import { type Fight, type Fighter, inOrder, involves, type Pair, pairOf } from './state.ts'

export function isStanding(play: Play, fighter: Fighter): boolean {
  return !fighter.fled && play.character(fighter.id).status === 'active'
}

/** The character, if a blow could reach them. Someone who lurks unseen is in no melee. */
export function withinReach(play: Play, fight: Fight, who: Id): Character | undefined {
  const fighter = fight.fighters[who]
  if (!fighter || fighter.fled) return undefined
  const character = play.character(who)
  return character.status === 'dead' || character.hidden ? undefined : character
}

function holds(play: Play, fight: Fight, { between, finishing }: Pair): boolean {
  const one = withinReach(play, fight, between[0])
  const other = withinReach(play, fight, between[1])
  if (!one || !other) return false
  return finishing
    ? one.status === 'active' || other.status === 'active'
    : one.status === 'active' && other.status === 'active'
}

/** Of one fighter, or of all. */
export function dropBrokenPairs(play: Play, fight: Fight, who?: Id): void {
  fight.pairs = fight.pairs.filter((pair) => (who !== undefined && !involves(pair, who)) || holds(play, fight, pair))
}

/** Someone who is up and still there. */
export interface Standing {
  fighter: Fighter
  character: Character
  /** In how many pairs. */
  engaged: number
}

export function standingIn(play: Play, { fighters, pairs }: Fight): Standing[] {
  const standing: Standing[] = []
  for (const id in fighters) {
    const fighter = fighters[id] as Fighter
    const character = play.character(id)
    if (fighter.fled || character.status !== 'active') continue
    let engaged = 0
    for (const pair of pairs) if (involves(pair, id)) engaged++
    standing.push({ fighter, character, engaged })
  }
  return standing
}

/** The enemy with the fewest opponents and, of those, one who is looking for a melee. */
export function suggestOpponent(standing: readonly Standing[], { side }: Fighter): Standing | undefined {
  const appeal = ({ fighter, engaged }: Standing): number => (fighter.action === 'melee' ? 1 : 0) - 2 * engaged
  let chosen: Standing | undefined
  for (const other of standing) {
    if (other.fighter.side === side || other.character.hidden) continue
    if (!chosen || appeal(other) > appeal(chosen)) chosen = other
  }
  return chosen
}

function engage(fight: Fight, who: Id, other: Id, finishing: boolean): void {
  fight.pairs.push({ between: inOrder(fight, who, other), holder: null, fresh: true, finishing })
}

function engageDeclared(play: Play, fight: Fight): void {
  for (const who in fight.fighters) {
    const { engages } = fight.fighters[who] as Fighter
    for (const other in engages) {
      const target = withinReach(play, fight, other)
      if (!target || withinReach(play, fight, who)?.status !== 'active' || pairOf(fight, who, other)) continue
      const isDown = target.status !== 'active'
      if (engages[other] || !isDown) engage(fight, who, other, isDown)
    }
  }
}

function seeksMelee(play: Play, { fighter, character, engaged }: Standing): boolean {
  if (engaged > 0 || character.hidden || fighter.action !== 'melee' || fighter.defensive || fighter.flight) return false
  return armsOf(play, character).rank > 0
}

function engageTheFree(play: Play, fight: Fight, standing: readonly Standing[]): void {
  for (const one of standing) {
    const other = seeksMelee(play, one) ? suggestOpponent(standing, one.fighter) : undefined
    if (!other) continue
    engage(fight, one.fighter.id, other.fighter.id, false)
    one.engaged++
    other.engaged++
  }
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
export function pairOff(play: Play, fight: Fight): Standing[] {
  dropBrokenPairs(play, fight)
  const before = fight.pairs
  const isRedone = before.some(({ fresh }) => fresh)
  if (isRedone) fight.pairs = before.filter(({ fresh }) => !fresh)
  engageDeclared(play, fight)
  const standing = standingIn(play, fight)
  if (!fight.apart) engageTheFree(play, fight, standing)
  if (isRedone) keepPlaces(fight, before)
  return standing
}
