import type { Play } from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import { type Label, Refusal } from '../words/label.ts'
import { refuse } from '../words/shared.ts'

interface Vitals<C> {
  isDead(character: C): boolean
  canAct(character: C): boolean
  /** Where a game has its own words for someone who cannot act. */
  refuseUnable?(character: C): never
}

type Find<S extends GameTypes> = (play: Play<S>, id: Id) => S['character']

/** Gives `living` and `able`, which find a character and refuse the command if they are dead, or cannot act. */
export function actorsOf<S extends GameTypes>({
  isDead,
  canAct,
  refuseUnable = ({ name }): never => refuse('cannotAct', { name }),
}: Vitals<S['character']>): { living: Find<S>; able: Find<S> } {
  const living: Find<S> = (play, id) => {
    const character = play.character(id)
    return isDead(character) ? refuse('isDead', { name: character.name }) : character
  }
  const able: Find<S> = (play, id) => {
    const character = living(play, id)
    return canAct(character) ? character : refuseUnable(character)
  }
  return { living, able }
}

/** Refuses the command if something stands in its way. A screen shows the same label beside the choice. */
export function refuseFor(obstacle: Label | undefined): void {
  if (obstacle && 'key' in obstacle) throw new Refusal(obstacle.key, obstacle.params)
}
