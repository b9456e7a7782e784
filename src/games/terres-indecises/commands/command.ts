import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import { int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import type { Fight, Fighter } from '../fight/state.ts'
import { moveOn } from '../fight/turns.ts'
import { type Character, isConscious } from '../sheet/sheet.ts'
import type { Play, TerresIndecises } from '../types.ts'
import { refuse } from '../words.ts'

export const command = commandsOf<TerresIndecises>()

export const adjustment = int(-100, 100)

export const { living, able } = actorsOf<TerresIndecises>({
  isDead: ({ dead }) => dead,
  canAct: isConscious,
  refuseUnable: ({ name }) => refuse('unconscious', { name }),
})

export interface Place {
  fight: Fight
  fighter: Fighter
}

export function placeOf(play: Play, { id }: Character): Place | undefined {
  const fight = play.fightOf(id)
  return fight && { fight, fighter: fight.fighters[id] as Fighter }
}

export function inFight(play: Play, character: Character): Place {
  return placeOf(play, character) ?? refuse('notFighting', { name: character.name })
}

export function requireTurn({ fight }: Place, { id, name }: Character): void {
  if (fight.active !== id) refuse('notYourTurn', { name })
}

/** IND-19: in a fight, an action waits for its turn and costs its points. Outside one it is free. */
export function payPoints(place: Place | undefined, character: Character, cost: number): void {
  character.unaware = false
  if (!place) return
  const { fighter } = place
  requireTurn(place, character)
  if (fighter.actionPoints < cost) refuse('noActionPoints', { name: character.name, cost, left: fighter.actionPoints })
  fighter.actionPoints -= cost
}

/** Pays for an action, does it, and lets the fight go on. */
export function act(play: Play, character: Character, cost: number, action: () => void): void {
  const place = placeOf(play, character)
  payPoints(place, character, cost)
  action()
  if (place) moveOn(play, place.fight)
}

/** Someone within arm's reach: in the same fight, or in none. */
export function beside(play: Play, character: Character, id: Id | undefined): Character {
  const other = id === undefined ? character : living(play, id)
  return play.fightOf(other.id)?.id === play.fightOf(character.id)?.id
    ? other
    : refuse('elsewhere', { name: other.name })
}
