import { own } from '../../../engine/data.ts'
import { refuse } from '../../../engine/label.ts'
import type { Id } from '../../../engine/state.ts'
import { isConscious } from '../look.ts'
import type { Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
import type { Fight, Fighter } from './state.ts'

/** A character with their place in a fight. */
export interface Actor {
  fight: Fight
  fighter: Fighter
  character: Character
}

export function actorIn(play: Play, fight: Fight, who: Id): Actor {
  const character = play.character(who)
  return { fight, character, fighter: own(fight.fighters, who) ?? refuse('notFighting', { name: character.name }) }
}

/** RED-24: neither unconscious, dead, gone nor surrendered. */
export function isStanding({ fighter, character }: Actor): boolean {
  return fighter.out === null && isConscious(character)
}

export function standing(play: Play, fight: Fight): Actor[] {
  return Object.keys(fight.fighters)
    .map((who) => actorIn(play, fight, who))
    .filter(isStanding)
}

export function enemiesOf(play: Play, { fight, fighter }: Actor): Actor[] {
  return standing(play, fight).filter((other) => other.fighter.side !== fighter.side)
}

/** RED-22, RED-39: why someone neither acts, parries nor dodges. */
export function helplessness({ conditions }: Character): 'surprised' | 'paralysed' | 'netted' | undefined {
  if (conditions.surprised) return 'surprised'
  if (conditions.paralysed) return 'paralysed'
  return conditions.netted ? 'netted' : undefined
}

/** RED-38 */
export function victimOf({ fight, fighter }: Actor): Fighter | undefined {
  return Object.values(fight.fighters).find(({ heldBy }) => heldBy === fighter.id)
}

export function hasAttacked({ round }: Fighter): boolean {
  return round.attacks > 0 || round.offHand
}
