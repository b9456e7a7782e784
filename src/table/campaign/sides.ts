import { inParty } from '../../engine/rules/roles.ts'
import type { Character } from '../../engine/state.ts'

/** The side that a character takes unless told otherwise. A neutral who is drawn in faces the party. */
export function sideOf(character: Pick<Character, 'role'>): string {
  return inParty(character) ? 'party' : 'foes'
}
