import * as z from 'zod'
import { commandsOf } from '../../../engine/game.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { refuse } from '../../../engine/words/label.ts'
import { proceed } from '../fight/rules.ts'
import { modifierSchema } from '../fight/state.ts'
import type { Arm } from '../gear/gear.ts'
import { isStanding } from '../health/vitals.ts'
import { armInHand, type Profile } from '../sheet/profile.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play, SansDes } from '../types.ts'

export const command = commandsOf<SansDes>()

export const who = idSchema
export const modifier = modifierSchema.default(0)
export const flag = z.boolean().default(false)

export function living(play: Play, id: Id): Character {
  const character = play.character(id)
  return character.dead ? refuse('isDead', { name: character.name }) : character
}

/** SAN-27: the unconscious take no action. */
export function able(play: Play, id: Id): Character {
  const character = living(play, id)
  return isStanding(character) ? character : refuse('isUnconscious', { name: character.name })
}

export function outOfFight(play: Play, character: Character): Character {
  return play.fightOf(character.id) ? refuse('isFighting', { name: character.name }) : character
}

/** That weapon, or the one in hand. */
export function armChosen(profile: Profile, id: Id | undefined): Arm {
  if (id === undefined) return armInHand(profile)
  return profile.arms.find((arm) => arm.id === id) ?? refuse('noSuchWeapon', { name: profile.character.name })
}

/** A change to a fighter may decide their fight, or break a stalemate. */
export function reconsider(play: Play, ...characters: Character[]): void {
  for (const { id } of characters) {
    const fight = play.fightOf(id)
    if (fight) proceed(play, fight)
  }
}
