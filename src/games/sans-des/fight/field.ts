import { byName } from '../../../engine/state.ts'
import { type Profile, profileOf, scoreOf } from '../profile.ts'
import type { Context, Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
import { isStanding } from '../vitals.ts'
import type { Fight, Fighter } from './state.ts'

export interface Combatant extends Profile {
  fighter: Fighter
  speed: number
}

/** SAN-23: everyone in a fight, by falling speed. */
export function lineUp(context: Context, fight: Fight, characters: readonly Character[]): Combatant[] {
  return characters
    .map((character) => {
      const combatant = profileOf(context, character) as Combatant
      combatant.fighter = fight.fighters[character.id] as Fighter
      combatant.speed = scoreOf(combatant, 'speed')
      return combatant
    })
    .sort((a, b) => b.speed - a.speed || byName(a.character, b.character))
}

export function fieldOf(play: Play, fight: Fight): Combatant[] {
  const characters = Object.keys(fight.fighters).map((id) => play.character(id))
  return lineUp(play, fight, characters)
}

export function standing(field: readonly Combatant[]): Combatant[] {
  return field.filter(({ character }) => isStanding(character))
}

export function enemiesOf({ fighter }: Combatant, field: readonly Combatant[]): Combatant[] {
  return field.filter((other) => other.fighter.side !== fighter.side && isStanding(other.character))
}

/** The enemies that a fighter goes for without being told to. By name, since their speed may be a secret. */
export function quarryOf(combatant: Combatant, field: readonly Combatant[]): Combatant[] {
  return enemiesOf(combatant, field)
    .filter(({ character }) => !character.hidden)
    .sort((a, b) => byName(a.character, b.character))
}

export function sidesStanding(field: readonly Combatant[]): string[] {
  return [...new Set(standing(field).map(({ fighter }) => fighter.side))].sort()
}
