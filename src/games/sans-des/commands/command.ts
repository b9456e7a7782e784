import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import type { Id } from '../../../engine/state.ts'
import { modifierSchema } from '../fight/state.ts'
import type { Arm } from '../gear/gear.ts'
import { isStanding } from '../health/vitals.ts'
import { armInHand, type Profile } from '../sheet/profile.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play, SansDes } from '../types.ts'
import { refuse } from '../words.ts'

export const command = commandsOf<SansDes>()

export const modifier = modifierSchema.default(0)

/** SAN-27: the unconscious take no action. */
export const { living, able } = actorsOf<SansDes>({
  isDead: ({ dead }) => dead,
  canAct: isStanding,
  refuseUnable: ({ name }) => refuse('isUnconscious', { name }),
})

export function outOfFight(play: Play, character: Character): Character {
  return play.fightOf(character.id) ? refuse('isFighting', { name: character.name }) : character
}

/** That weapon, or the one in hand. */
export function armChosen(profile: Profile, id: Id | undefined): Arm {
  if (id === undefined) return armInHand(profile)
  return profile.arms.find((arm) => arm.id === id) ?? refuse('noSuchWeapon', { name: profile.character.name })
}
