import { clone } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Fight, Id } from '../../engine/state.ts'
import type { CampaignState } from '../entities.ts'
import { gmSeat, seatsOf } from './seats/seats.ts'

/** Part of a split party. */
export interface Group {
  id: Id
  name: string
  members: Id[]
  /** Foes and others whom, while it is private, it alone knows of. They keep the campaign's time. */
  met?: Id[]
  /** Other players see nothing of what it does. */
  private: boolean
  /** The seconds that it has lived beyond the campaign's clock. */
  ahead: number
}

export type Groups = Record<Id, Group>

export function groupsOf(entities: CampaignState): Group[] {
  return Object.values(entities.get('groups') ?? {})
}

export function groupOf(groups: readonly Group[], who: Id): Group | undefined {
  return groups.find(({ members }) => members.includes(who))
}

/** Its members, and those whom it has met. */
export function companyOf({ members, met = [] }: Group): Id[] {
  return [...members, ...met]
}

/** The company of every private group. */
export function privateCompany(entities: CampaignState): Id[] {
  return groupsOf(entities).flatMap((group) => (group.private ? companyOf(group) : []))
}

/** The GM, the players of its company, and the group itself, so that its log can be read even if they have no seat. */
export function seatsOfGroup(entities: CampaignState, group: Group): Id[] {
  const company = companyOf(group)
  const players = seatsOf(entities).filter(
    (seat) => seat.admitted && seat.characters.some((id) => company.includes(id)),
  )
  return [gmSeat, group.id, ...players.map(({ id }) => id)]
}

/** The private groups whose business it is what these characters do together. None, if it is everyone's. */
function groupsConcerned(entities: CampaignState, involved: readonly Id[]): Group[] {
  const closed = groupsOf(entities).filter((group) => group.private)
  const isOutsider = (id: Id): boolean => entities.get(`character:${id}`)?.role === 'player' && !groupOf(closed, id)
  if (involved.some(isOutsider)) return []
  const present = closed.filter(({ members }) => involved.some((id) => members.includes(id)))
  return present.length > 0 ? present : closed.filter(({ met }) => involved.some((id) => met?.includes(id)))
}

/** The only seats that may follow what these characters do together, if not all. */
export function privyTo(entities: CampaignState, involved: readonly Id[]): Id[] | null {
  const groups = groupsConcerned(entities, involved)
  return groups.length > 0 ? [...new Set(groups.flatMap((group) => seatsOfGroup(entities, group)))] : null
}

/** Someone, and all those in their fight. */
export function withFellowFighters(entities: CampaignState, who: Id): Id[] {
  const fight = entitiesOfKind(entities, 'fight').find(({ fighters }) => Object.hasOwn(fighters, who))
  return fight ? Object.keys(fight.fighters) : [who]
}

/** The groups, once whoever is in a private group's fight has been met by it, and whoever is in an open one by all. */
export function groupsAfterFights(entities: CampaignState, fights: readonly Fight[]): Groups {
  const groups = clone(entities.get('groups') ?? {})
  const all = Object.values(groups)
  const closed = all.filter((group) => group.private)
  for (const fight of fights) {
    const fighters = Object.keys(fight.fighters)
    const concerned = groupsConcerned(entities, fighters).map(({ id }) => id)
    for (const group of all) {
      if (concerned.includes(group.id)) {
        const strangers = fighters.filter((who) => !groupOf(closed, who) && !group.met?.includes(who))
        if (strangers.length > 0) group.met = [...(group.met ?? []), ...strangers]
      } else if (group.met) group.met = group.met.filter((who) => !fighters.includes(who))
    }
  }
  return groups
}
