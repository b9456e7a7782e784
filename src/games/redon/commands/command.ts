import * as z from 'zod'
import type { Command } from '../../../engine/game.ts'
import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import { proceedAround, requireFight } from '../../../engine/rules/fights.ts'
import { who } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { type Actor, actorIn, hasAttacked } from '../fight/actor.ts'
import { endTurn } from '../fight/round.ts'
import { fightRules } from '../fight/rules.ts'
import { pieces } from '../gear/gear.ts'
import { isConscious } from '../sheet/look.ts'
import type { Character } from '../sheet/sheet.ts'
import { spendTime } from '../time/timeline.ts'
import type { Play, Redon } from '../types.ts'
import { refuse } from '../words.ts'

export const command = commandsOf<Redon>()

export { shift as circumstances } from '../content/fields.ts'

export const { living, able } = actorsOf<Redon>({ isDead: ({ dead }) => dead, canAct: isConscious })

export function fighting(play: Play, id: Id): Actor {
  return actorIn(play, requireFight(play, id), id)
}

export function onTurn(play: Play, id: Id): Actor {
  const actor = fighting(play, id)
  return actor.fight.turn === id ? actor : refuse('notYourTurn', { name: actor.character.name })
}

/** RED-24: the one other action that a fighter may take in place of his attacks. `target` is whom else it touches. */
export function act(play: Play, id: Id, action: (actor: Actor) => void, target?: Id | null): void {
  const actor = onTurn(play, id)
  const { fight, fighter } = actor
  if (hasAttacked(fighter)) refuse('alreadyAttacked', { name: actor.character.name })
  const { aimed } = fighter
  action(actor)
  if (aimed) fighter.aimed = false
  const isHere = target != null && fight.fighters[target] !== undefined
  endTurn(play, fight, isHere ? [actor, actorIn(play, fight, target)] : [actor])
  if (!isHere) proceedAround(play, fightRules, target)
}

/** An action in a fight; elsewhere it takes no time worth counting. */
export function actAnywhere(
  play: Play,
  id: Id,
  action: (character: Character, actor?: Actor) => void,
  target?: Id | null,
): void {
  if (play.fightOf(id)) act(play, id, (actor) => action(actor.character, actor), target)
  else {
    action(able(play, id))
    proceedAround(play, fightRules, target)
  }
}

/** Work that moves the clock, and so has no place in a fight. */
export function work(play: Play, worker: Character, seconds: number, task: () => void): void {
  if (play.count('fight') > 0) refuse('tooLongForAFight')
  spendTime(play, worker, seconds, () => {
    if (isConscious(worker)) task()
    else play.report({ type: 'interrupted', who: worker.id })
  })
}

export const avoid = z
  .array(z.enum(pieces))
  .max(2)
  .transform((list) => [...new Set(list)])
  .optional()

export const alone = z.strictObject({ who })

/** A turn's action that needs nothing but who takes it. */
export function action(run: (play: Play, actor: Actor) => void): Command<Redon, { who: Id }> {
  return command({ args: alone, access: 'holder', run: (play, { who }) => act(play, who, (actor) => run(play, actor)) })
}
