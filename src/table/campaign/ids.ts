import { secureDice } from '../../dice/rolling/sources.ts'
import type { Id } from '../../engine/state.ts'

const alphabet = 'abcdefghijklmnopqrstuvwxyz0123456789'

export function randomId(): Id {
  return Array.from({ length: 12 }, () => alphabet[secureDice(alphabet.length) - 1]).join('')
}
