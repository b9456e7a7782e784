import type { Id } from '../../../engine/state.ts'
import type { Character } from '../sheet/sheet.ts'

/** Players never see an event whose `who` is hidden, so an event about a wholly hidden group names one of them. */
export function hiddenWith(characters: readonly Character[]): { who?: Id } {
  const [first] = characters
  return first && characters.every(({ hidden }) => hidden) ? { who: first.id } : {}
}
