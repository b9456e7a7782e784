import { own } from '../../../../engine/data.ts'
import type { Combatant, Fight, Fighter } from '../../fight/state.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'

export function opponent(play: Play, fight: Fight, fighter: Fighter, id: string | null): Combatant {
  if (id === fighter.id) refuse('sameCharacter')
  const target = own(fight.fighters, id) ?? refuse('noTarget')
  const character = play.character(target.id)
  return character.dead ? refuse('isDead', { name: character.name }) : { character, fighter: target }
}
