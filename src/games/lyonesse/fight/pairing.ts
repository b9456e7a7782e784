import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Play } from '../shape.ts'
import { armsOf } from './stance.ts'
import { type Fight, type Fighter, inOrder, opponentsOf, pairKey, pairsOf } from './state.ts'

export function isStanding(play: Play, fighter: Fighter): boolean {
  return !fighter.fled && play.character(fighter.id).status === 'active'
}

/** Someone who lurks unseen is in no melee. */
export function isWithinReach(play: Play, fight: Fight, who: Id): boolean {
  const fighter = own(fight.fighters, who)
  if (!fighter || fighter.fled) return false
  const { status, hidden } = play.character(who)
  return status !== 'dead' && !hidden
}

function dropBrokenPairs(play: Play, fight: Fight): void {
  for (const [key, { between, finishing }] of Object.entries(fight.pairs)) {
    const isWhole = between.every((who) => isWithinReach(play, fight, who))
    const standing = isWhole ? between.filter((who) => play.character(who).status === 'active').length : 0
    if (standing < (finishing ? 1 : 2)) delete fight.pairs[key]
  }
}

/** The enemy with the fewest opponents and, of those, one who is looking for a melee. */
export function suggestOpponent(play: Play, fight: Fight, { side }: Fighter): Id | undefined {
  const enemies = Object.values(fight.fighters).filter(
    (other) => other.side !== side && isStanding(play, other) && isWithinReach(play, fight, other.id),
  )
  return best(enemies, ({ id, action }) => (action === 'melee' ? 1 : 0) - 2 * opponentsOf(fight, id).length)?.id
}

function seeksMelee(play: Play, fight: Fight, fighter: Fighter): boolean {
  if (fighter.action !== 'melee' || fighter.defensive || fighter.flight) return false
  return opponentsOf(fight, fighter.id).length === 0 && armsOf(play, play.character(fighter.id)).rank > 0
}

/**
 * LYO-19: drops the pairs that no longer hold and, while declarations are open, makes the new ones: first those that
 * were declared, then one for each fighter who is left without an opponent.
 */
export function pairOff(play: Play, fight: Fight): void {
  dropBrokenPairs(play, fight)
  if (fight.phase !== 'declarations') return
  const before = { ...fight.pairs }
  let order = pairsOf(fight).at(-1)?.order ?? 0
  for (const [key, { fresh }] of Object.entries(before)) if (fresh) delete fight.pairs[key]

  const engage = (who: Id, other: Id, finishing: boolean): void => {
    const key = pairKey(who, other)
    const place = before[key]?.order ?? ++order
    fight.pairs[key] ??= { between: inOrder(fight, who, other), holder: null, order: place, fresh: true, finishing }
  }
  const free = Object.values(fight.fighters).filter(
    (fighter) => isStanding(play, fighter) && isWithinReach(play, fight, fighter.id),
  )
  for (const { id, engages } of free) {
    for (const [other, wasDown] of Object.entries(engages)) {
      if (!isWithinReach(play, fight, other)) continue
      const isDown = play.character(other).status !== 'active'
      if (wasDown || !isDown) engage(id, other, isDown)
    }
  }
  if (fight.apart) return
  for (const fighter of free) {
    const other = seeksMelee(play, fight, fighter) ? suggestOpponent(play, fight, fighter) : undefined
    if (other !== undefined) engage(fighter.id, other, false)
  }
}
