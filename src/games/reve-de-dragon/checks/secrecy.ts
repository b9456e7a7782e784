import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'

/** For an event about several characters: if all are hidden, it names one, and so is as hidden as they are. */
export function hiddenWith(characters: readonly Character[]): { who?: Id } {
  const [first] = characters
  return first && characters.every(({ hidden }) => hidden) ? { who: first.id } : {}
}
