import { own } from '../../../engine/data.ts'
import { byName } from '../../../engine/state.ts'
import { isStanding } from '../health/vitals.ts'
import { type Profile, profileOf, scoreOf } from '../sheet/profile.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'
import type { Fight, Fighter } from './state.ts'

export interface Combatant extends Profile {
  fighter: Fighter
  speed: number
  /** In the order of names, which settles ties without betraying a speed. */
  place: number
}

/** The fighters of a fight, in the order in which they act. */
export type Lineup = readonly Combatant[]

/** SAN-23: those of these characters who are in the fight, by falling speed. They must come in their usual order. */
export function lineupFrom(context: Context, fight: Fight, characters: readonly Character[]): Combatant[] {
  const lineup: Combatant[] = []
  for (const character of characters) {
    const fighter = own(fight.fighters, character.id)
    if (!fighter) continue
    const profile = profileOf(context, character)
    lineup.push({ fighter, speed: scoreOf(profile, 'speed'), place: lineup.length, ...profile })
  }
  return lineup.sort((a, b) => b.speed - a.speed)
}

/** It reads no bystander, so that a command does not come to depend on any. */
export function lineupOf(play: Play, fight: Fight): Combatant[] {
  const characters = Object.keys(fight.fighters).map((id) => play.character(id))
  return lineupFrom(play, fight, characters.sort(byName))
}

export function standing(lineup: Lineup): Combatant[] {
  return lineup.filter(({ character }) => isStanding(character))
}

/** One who is still standing. */
export function isEnemy({ fighter }: Combatant, other: Combatant): boolean {
  return other.fighter.side !== fighter.side && isStanding(other.character)
}

export function enemiesOf(self: Combatant, lineup: Lineup): Combatant[] {
  return lineup.filter((other) => isEnemy(self, other))
}

/** The enemies that a fighter goes for without being told to. By name, since their speed may be a secret. */
export function visibleEnemies(combatant: Combatant, lineup: Lineup): Combatant[] {
  const seen = lineup.filter((other) => isEnemy(combatant, other) && !other.character.hidden)
  return seen.sort((a, b) => a.place - b.place)
}

export function sidesStanding(lineup: Lineup): string[] {
  return [...new Set(standing(lineup).map(({ fighter }) => fighter.side))].sort()
}
