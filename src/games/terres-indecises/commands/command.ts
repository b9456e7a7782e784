import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import { requireFight } from '../../../engine/rules/fights.ts'
import { int } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { moveOn } from '../fight/rules.ts'
import type { Fight, Fighter } from '../fight/state.ts'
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

export function inFight(play: Play, { id }: Character): { fight: Fight; fighter: Fighter } {
  const fight = requireFight(play, id)
  return { fight, fighter: fight.fighters[id] as Fighter }
}

export function requireTurn(fight: Fight, { id, name }: Character): void {
  if (fight.active !== id) refuse('notYourTurn', { name })
}

/** IND-19: in a fight, an action waits for its turn and costs its points. Outside one it is free. */
export function payPoints(fight: Fight | undefined, character: Character, cost: number): void {
  character.unaware = false
  const fighter = fight?.fighters[character.id]
  if (!fight || !fighter) return
  requireTurn(fight, character)
  if (fighter.actionPoints < cost) refuse('noActionPoints', { name: character.name, cost, left: fighter.actionPoints })
  fighter.actionPoints -= cost
}

/** Pays for an action, does it, and lets the fight go on. */
export function act(play: Play, character: Character, cost: number, action: () => void): void {
  const fight = play.fightOf(character.id)
  payPoints(fight, character, cost)
  action()
  if (fight) moveOn(play, fight)
}

/** Someone within arm's reach: in the same fight, or in none. */
export function withinReach(play: Play, character: Character, id: Id | undefined): Character {
  const other = id === undefined ? character : living(play, id)
  return play.fightOf(other.id)?.id === play.fightOf(character.id)?.id
    ? other
    : refuse('elsewhere', { name: other.name })
}
