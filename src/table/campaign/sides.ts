import type { Character } from '../../engine/state.ts'

/** The side that a character takes unless told otherwise. */
export function sideOf({ role }: Pick<Character, 'role'>): string {
  return role === 'foe' ? 'foes' : 'party'
}
