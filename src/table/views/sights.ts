import { entitiesOfKind } from '../../engine/entities.ts'
import type { Sight } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { companyOf, groupsOf, privyTo, seatsOfGroup } from '../campaign/groups.ts'
import { publicSight, type Seat, sightFrom } from '../campaign/seats/seats.ts'
import type { CampaignState } from '../entities.ts'

/** The company of the private groups that this seat is not in, but for those who are in a fight that it sees. */
export function keptFrom(entities: CampaignState, seat: Seat): Id[] {
  const apart = groupsOf(entities).filter((group) => group.private)
  const closed = apart.filter((group) => !seatsOfGroup(entities, group).includes(seat.id))
  if (closed.length === 0) return []
  const watched = entitiesOfKind(entities, 'fight')
    .map(({ fighters }) => Object.keys(fighters))
    .filter((fighters) => privyTo(entities, fighters)?.includes(seat.id) ?? true)
    .flat()
  const known = [...watched, ...apart.filter((group) => !closed.includes(group)).flatMap(companyOf)]
  return closed.flatMap(companyOf).filter((who) => !known.includes(who))
}

/** How much a seat may know of each character today. One who does not exist is hidden, so that nobody can tell the two apart. */
export function sightsOf(entities: CampaignState, seat: Seat): (who: Id) => Sight {
  const kept = keptFrom(entities, seat)
  // A fight's view asks after each fighter several times.
  const known = new Map<Id, Sight>()
  function find(who: Id): Sight {
    const character = entities.get(`character:${who}`)
    const sight = character ? sightFrom(seat, who, kept.includes(who) ? 'hidden' : publicSight(character)) : 'hidden'
    known.set(who, sight)
    return sight
  }
  return (who) => known.get(who) ?? find(who)
}
