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

/** SAN-23: those of these characters who are in the fight, by falling speed. They must come in their usual order. */
export function lineUp(context: Context, fight: Fight, characters: readonly Character[]): Combatant[] {
  const field: Combatant[] = []
  for (const character of characters) {
    const fighter = own(fight.fighters, character.id)
    if (!fighter) continue
    const profile = profileOf(context, character)
    const { carried, arms, armour, shield, load, penalty, now } = profile
    const speed = scoreOf(profile, 'speed')
    field.push({ carried, arms, armour, shield, character, load, penalty, now, fighter, speed, place: field.length })
  }
  return field.sort((a, b) => b.speed - a.speed)
}

/** It reads no bystander, so that a command does not come to depend on any. */
export function fieldOf(play: Play, fight: Fight): Combatant[] {
  const characters = Object.keys(fight.fighters).map((id) => play.character(id))
  return lineUp(play, fight, characters.sort(byName))
}

export function standing(field: readonly Combatant[]): Combatant[] {
  return field.filter(({ character }) => isStanding(character))
}

/** One who is still standing. */
export function isEnemy({ fighter }: Combatant, other: Combatant): boolean {
  return other.fighter.side !== fighter.side && isStanding(other.character)
}

export function enemiesOf(self: Combatant, field: readonly Combatant[]): Combatant[] {
  return field.filter((other) => isEnemy(self, other))
}

/** The enemies that a fighter goes for without being told to. By name, since their speed may be a secret. */
export function quarryOf(combatant: Combatant, field: readonly Combatant[]): Combatant[] {
  const seen = field.filter((other) => isEnemy(combatant, other) && !other.character.hidden)
  return seen.sort((a, b) => a.place - b.place)
}

export function sidesStanding(field: readonly Combatant[]): string[] {
  const sides: string[] = []
  for (const { fighter, character } of field) {
    if (!sides.includes(fighter.side) && isStanding(character)) sides.push(fighter.side)
  }
  return sides.sort((a, b) => (a < b ? -1 : 1))
}
