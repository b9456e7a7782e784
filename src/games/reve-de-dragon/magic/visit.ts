import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'

export function isDreaming(character: Character): boolean {
  return character.kind === 'person' && character.halfDream.visit !== null
}

/** RDD-58. Whatever held the half-dream lets go. */
export function endVisit(play: Play, character: Character): void {
  if (character.kind !== 'person' || !character.halfDream.visit) return
  character.halfDream.visit = null
  character.halfDream.encounter = null
  play.report({ type: 'descended', who: character.id, rule: 'RDD-58' })
}
