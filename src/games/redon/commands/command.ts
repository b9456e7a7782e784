import * as z from 'zod'
import type { Command } from '../../../engine/game.ts'
import { commandsOf } from '../../../engine/game.ts'
import { actorsOf } from '../../../engine/rules/actors.ts'
import { proceedAround, requireFight } from '../../../engine/rules/fights.ts'
import { who } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { shift } from '../content/fields.ts'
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

export const circumstances = shift

export const { living, able } = actorsOf<Redon>({ isDead: ({ dead }) => dead, canAct: isConscious })

export function fighting(play: Play, id: Id): Actor {
  return actorIn(play, requireFight(play, id), id)
}

export function onTurn(play: Play, id: Id): Actor {
  const actor = fighting(play, id)
  return actor.fight.turn === id ? actor : refuse('notYourTurn', { name: actor.character.name })
}

/** Who acts, and whom else the action touches. */
type Parties = { who: Id; target?: Id | null | undefined }

/** RED-24: the one other action that a fighter may take in place of his attacks. */
export function act(play: Play, { who, target }: Parties, action: (actor: Actor) => void): void {
  const actor = onTurn(play, who)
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
export function actAnywhere(play: Play, parties: Parties, action: (character: Character, actor?: Actor) => void): void {
  if (play.fightOf(parties.who)) act(play, parties, (actor) => action(actor.character, actor))
  else {
    action(able(play, parties.who))
    proceedAround(play, fightRules, parties.target)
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
  return command({ args: alone, access: 'holder', run: (play, args) => act(play, args, (actor) => run(play, actor)) })
}
