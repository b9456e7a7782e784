import { entitiesOfKind } from '../../../engine/entities.ts'
import type { Id } from '../../../engine/state.ts'
import type { CampaignState } from '../../entities.ts'
import { backwards, type Ledger } from '../../journal/journal.ts'
import { idsOf, type Seat, seatsOf } from './seats.ts'

/** A seat that has ended, and that another may take over. Its name is empty if it never spoke. */
export interface FormerSeat extends Pick<Seat, 'id' | 'name' | 'characters'> {
  /** How many pages of the notebook it wrote. */
  pages: number
}

const scanned = new WeakMap<Ledger, Map<Id, string>>()

/**
 * The name of each seat that the journal mentions. The first release kept no record of a revoked seat, so this is all
 * that is left of one. No more can be lost that way, hence one reading is enough.
 */
function seatsInJournal(ledger: Ledger): Map<Id, string> {
  const known = scanned.get(ledger)
  if (known) return known
  const names = new Map<Id, string>()
  const groups: Id[] = []
  for (const { kind, by, audience, changes } of backwards(ledger)) {
    // A line of chat may bear a character's name.
    if (kind !== 'chat' || !names.get(by.seat)) names.set(by.seat, by.name)
    for (const id of audience ?? []) if (!names.has(id)) names.set(id, '')
    for (const { path, after } of changes) {
      if (path[0] === 'groups') groups.push(...(path[1] ? [path[1]] : Object.keys(after ?? {})))
    }
  }
  // Audiences name groups too.
  for (const id of groups) names.delete(id)
  scanned.set(ledger, names)
  return names
}

/** The seats that were revoked, and that nobody has taken over. */
export function revokedSeats(entities: CampaignState, ledger: Ledger): Seat[] {
  const recorded = entitiesOfKind(entities, 'revoked')
  const accounted = new Set([...seatsOf(entities), ...recorded].flatMap(idsOf))
  const authors = entitiesOfKind(entities, 'page').map(({ author }) => [author, ''] as const)
  const lost = [...new Map([...authors, ...seatsInJournal(ledger)])]
    .filter(([id]) => !accounted.has(id))
    .map(([id, name]): Seat => ({ id, name, role: 'spectator', admitted: true, characters: [], realDice: false }))
  return [...recorded, ...lost]
}

/** What the GM needs to tell them apart, and nothing of what they wrote. */
export function formerSeats(entities: CampaignState, ledger: Ledger): FormerSeat[] {
  const pages = entitiesOfKind(entities, 'page')
  return revokedSeats(entities, ledger).map(({ id, name, characters }) => ({
    ...{ id, name, characters },
    pages: pages.filter(({ author }) => author === id).length,
  }))
}
