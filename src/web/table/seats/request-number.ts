import type { Id } from '../../../engine/state.ts'

/** Three digits that a newcomer and the GM both see. Anyone can type a friend's name, but not answer in their voice. */
export function requestNumber(seat: Id): string {
  return String(100 + [...seat].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 900, 0))
}
