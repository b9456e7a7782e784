import type { Id } from '../../engine/state.ts'
import type { CampaignState } from '../entities.ts'
import { gmSeat, seatsOf } from './seats.ts'

/** Part of a split party. */
export interface Group {
  id: Id
  name: string
  members: Id[]
  /** Other players see nothing of what it does. */
  private: boolean
  /** The seconds that it has lived beyond the campaign's clock. */
  ahead: number
}

export type Groups = Record<Id, Group>

export function groupsOf(entities: CampaignState): Group[] {
  return Object.values(entities.get('groups') ?? {})
}

/** The GM, the players of its members, and the group itself, so that its log can be read even if they have no seat. */
export function seatsOfGroup(entities: CampaignState, { id: group, members }: Group): Id[] {
  const players = seatsOf(entities).filter(
    (seat) => seat.admitted && seat.characters.some((id) => members.includes(id)),
  )
  return [gmSeat, group, ...players.map(({ id }) => id)]
}

/** The only seats that may follow what these characters do, if it is the business of one private group. */
export function privyTo(entities: CampaignState, involved: readonly Id[]): Id[] | null {
  const group = groupsOf(entities).find((each) => each.private && involved.some((id) => each.members.includes(id)))
  const isOutsider = (id: Id): boolean =>
    !group?.members.includes(id) && entities.get(`character:${id}`)?.role === 'player'
  return group && !involved.some(isOutsider) ? seatsOfGroup(entities, group) : null
}
