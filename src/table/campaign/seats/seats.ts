import { entitiesOfKind } from '../../../engine/entities.ts'
import type { Sight } from '../../../engine/game.ts'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import type { Character, Id } from '../../../engine/state.ts'
import type { CampaignState } from '../../entities.ts'

export interface Seat {
  id: Id
  name: string
  role: 'gm' | 'player' | 'spectator'
  /** A seat that the GM has not admitted yet sees nothing and does nothing. */
  admitted: boolean
  /** The characters it holds or, until admitted, asks for. */
  characters: Id[]
  /** Whoever sits here rolls their own dice and types them in. */
  realDice: boolean
  /** The earlier seats that it has taken over. The journal still names them. */
  formerly?: Id[]
}

/** Every campaign has this one seat for its GM. */
export const gmSeat: Id = 'gm'

export function seatsOf(entities: CampaignState): Seat[] {
  return entitiesOfKind(entities, 'seat')
}

/** Every id under which the journal knows this person. */
export function idsOf({ id, formerly = [] }: Pick<Seat, 'id' | 'formerly'>): Id[] {
  return [id, ...formerly]
}

export function isAmong(seat: Pick<Seat, 'id' | 'formerly'>, ids: readonly Id[]): boolean {
  return idsOf(seat).some((id) => ids.includes(id))
}

export function holds(seat: Seat, who: Id | null | undefined): boolean {
  return seat.admitted && who != null && seat.characters.includes(who)
}

export function seatHolding(entities: CampaignState, who: Id | null): Seat | undefined {
  return seatsOf(entities).find((seat) => holds(seat, who))
}

/** Those whom a newcomer may ask to play, even if they are absent. */
export function playableCharacters(entities: CampaignState): Character[] {
  const absent = entitiesOfKind(entities, 'away').flatMap(({ why, character }) => (why === 'absent' ? [character] : []))
  return [...entitiesOfKind(entities, 'character'), ...absent].filter(
    ({ role, hidden }) => role === 'player' && !hidden,
  )
}

/** What players may know of a character whom they do not hold. */
export function publicSight(character: Character): Sight {
  if (character.hidden) return 'hidden'
  return hasOpenFigures(character) ? 'open' : 'veiled'
}

export function sightFrom(seat: Seat, who: Id, sight: Sight): Sight {
  return seat.role === 'gm' || holds(seat, who) ? 'open' : sight
}
