import type { Id } from '../../../engine/state.ts'
import { isConscious } from '../sheet/look.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import type { Fight, Fighter } from './state.ts'

/** A character with their place in a fight. */
export interface Actor {
  fight: Fight
  fighter: Fighter
  character: Character
}

export function actorIn(play: Play, fight: Fight, who: Id): Actor {
  const character = play.character(who)
  return { fight, character, fighter: fight.fighters[who] ?? refuse('notFighting', { name: character.name }) }
}

export function everyoneIn(play: Play, fight: Fight): Actor[] {
  return Object.values(fight.fighters).map((fighter) => ({ fight, character: play.character(fighter.id), fighter }))
}

/** RED-24: neither unconscious, dead, gone nor surrendered. */
export function isStanding({ fighter, character }: Actor): boolean {
  return fighter.out === null && isConscious(character)
}

/** Those who are still standing. */
export function enemiesOf(play: Play, { fight, fighter: { side } }: Actor): Actor[] {
  const enemies = Object.values(fight.fighters).filter((fighter) => fighter.side !== side)
  return enemies.map(({ id }) => actorIn(play, fight, id)).filter(isStanding)
}

/** RED-35: his own opponent, while that is an enemy who stands. */
export function foeOf(play: Play, { fight, fighter }: Actor): Actor | undefined {
  const foe = fighter.foe === null ? undefined : actorIn(play, fight, fighter.foe)
  return foe && foe.fighter.side !== fighter.side && isStanding(foe) ? foe : undefined
}

/** RED-22, RED-39: why someone neither acts, parries nor dodges. */
export function helplessness({ conditions }: Character): 'surprised' | 'paralysed' | 'netted' | undefined {
  if (conditions.surprised) return 'surprised'
  if (conditions.paralysed) return 'paralysed'
  return conditions.netted ? 'netted' : undefined
}

/** RED-38: whoever he holds is his opponent, since he attacks nobody else meanwhile. */
export function victimOf({ fight, fighter }: Actor): Fighter | undefined {
  const foe = fighter.foe === null ? undefined : fight.fighters[fighter.foe]
  return foe?.heldBy === fighter.id ? foe : undefined
}

export function hasAttacked({ round }: Fighter): boolean {
  return round.attacks > 0 || round.offHand
}
