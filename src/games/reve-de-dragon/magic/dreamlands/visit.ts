import type { Id } from '../../../../engine/state.ts'
import type { Character, Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'

export function isDreaming(character: Character): boolean {
  return character.kind === 'person' && character.halfDream.visit !== null
}

export function isFree({ halfDream }: Person): boolean {
  return halfDream.visit !== null && halfDream.encounter === null
}

export function dropSign(play: Play, person: Person, id: Id): void {
  if (person.signs[id]?.terrains === null) delete play.world.signs[id]
  delete person.signs[id]
}

/** RDD-70: the fleeting signs whose end is at this time or before. */
export function loseSigns(play: Play, person: Person, by = Infinity): void {
  for (const [id, { until }] of Object.entries(person.signs)) {
    if (until === null || until > by) continue
    dropSign(play, person, id)
    play.report({ type: 'signLost', who: person.id, rule: 'RDD-70' })
  }
}

/** RDD-58. Whatever held the half-dream lets go. */
export function endVisit(play: Play, character: Character): void {
  if (character.kind !== 'person' || !character.halfDream.visit) return
  character.halfDream.visit = null
  character.halfDream.encounter = null
  play.report({ type: 'descended', who: character.id, rule: 'RDD-58' })
  loseSigns(play, character)
}
