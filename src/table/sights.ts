import type { Sight } from '../engine/game.ts'
import { type Character, type Entities, entitiesOfKind, type Fight, type Id } from '../engine/state.ts'
import { groupsOf, privyTo, seatsOfGroup } from './groups.ts'
import { publicSight, type Seat, sightFrom } from './seats.ts'

/** Those whom a private group keeps from this seat: its members and whoever they fight, unless the seat sees that fight. */
function keptFrom(entities: Entities, seat: Seat): Set<Id> {
  const closed = groupsOf(entities).filter((group) => group.private && !seatsOfGroup(entities, group).includes(seat.id))
  const kept = new Set(closed.flatMap(({ members }) => members))
  if (kept.size === 0) return kept
  for (const fight of entitiesOfKind<Fight>(entities, 'fight')) {
    const fighters = Object.keys(fight.fighters)
    const isWatched = privyTo(entities, fighters)?.includes(seat.id) ?? true
    for (const who of fighters) {
      if (isWatched) kept.delete(who)
      else kept.add(who)
    }
  }
  return kept
}

/** How much a seat may know of each character today. One who does not exist is hidden, so that nobody can tell the two apart. */
export function sightsOf(entities: Entities, seat: Seat): (who: Id) => Sight {
  const kept = keptFrom(entities, seat)
  return (who) => {
    const character = entities.get(`character:${who}`) as Character | undefined
    return character ? sightFrom(seat, who, kept.has(who) ? 'hidden' : publicSight(character)) : 'hidden'
  }
}
