import type { Character } from '../state.ts'

type Someone = Pick<Character, 'role'>

/** The players' characters and their allies: those whose meals, years and experience are counted. */
export function inParty({ role }: Someone): boolean {
  return role === 'player' || role === 'ally'
}

/** Whether players who know of them may read their figures. */
export function hasOpenFigures(character: Pick<Character, 'role' | 'revealed'>): boolean {
  return inParty(character) || character.revealed
}

/** Who is offered to look after whom. Foes and neutrals tend their own, and the party tends neutrals too. */
export function wouldTend(helper: Someone, patient: Someone | undefined): boolean {
  return inParty(helper) ? patient?.role !== 'foe' : helper.role === patient?.role
}

/** A neutral is nobody's enemy. */
export function areEnemies(one: Someone, other: Someone | undefined): boolean {
  return other !== undefined && (one.role === 'foe' ? inParty(other) : inParty(one) && other.role === 'foe')
}
