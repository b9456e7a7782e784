import * as z from 'zod'
import { refuseFor } from '../../../engine/rules/actors.ts'
import { flag, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { sizes } from '../content/arms.ts'
import { type Actor, actorIn } from '../fight/actor.ts'
import { attackObstacle } from '../fight/blows/blow.ts'
import { missileOf, readyMissiles, type Shot, shoot } from '../fight/shooting.ts'
import { nameOf } from '../gear/gear.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { actAnywhere, action, avoid, circumstances, command, living } from './command.ts'

type Order = Omit<Shot, 'weapon'> & { weapon?: string; target?: Id }

/** In a fight, the weapon must be at hand and loaded, and the aim is that of his last turn. */
function takeShot(play: Play, shooter: Character, actor: Actor | undefined, order: Order): void {
  const { target, distance } = order
  const ready = readyMissiles(play, shooter)
  const weapon =
    order.weapon ??
    ready[0] ??
    Object.keys(shooter.belongings).find((id) => missileOf(play, shooter, id)) ??
    refuse('noMissile')
  const { thing, missile } = missileOf(play, shooter, weapon) ?? refuse('noMissile')
  if (target === shooter.id) refuse('badTarget')
  if (actor) {
    if (!ready.includes(weapon)) refuse('notInHand', { what: nameOf(play, thing) })
    if (thing.reloading > 0) refuse('notLoaded', { rounds: thing.reloading })
    if (shooter.conditions.prone) refuse('onTheGround')
    if (target !== undefined) refuseFor(attackObstacle(actor, actorIn(play, actor.fight, target)))
    thing.reloading = missile.reload
    actor.fighter.distance = distance
  }
  const aimed = actor ? actor.fighter.aimed : order.aimed
  const victim = target === undefined ? undefined : living(play, target)
  shoot(play, shooter, victim, { ...order, weapon, aimed })
}

export const shootingCommands = {
  /** In a fight, aiming is an action of its own; elsewhere `aimed` says so. */
  shoot: command({
    args: z.strictObject({
      who,
      target: who.optional(),
      weapon: idSchema.optional(),
      distance: z.number().min(0).max(5000),
      size: z.enum(sizes).optional(),
      speed: z.number().min(0).max(1000).default(0),
      aimed: flag,
      avoid,
      barbed: flag,
      modifier: circumstances,
    }),
    access: 'holder',
    run: (play, args) => actAnywhere(play, args, (shooter, actor) => takeShot(play, shooter, actor, args)),
  }),

  /** RED-46 */
  aim: action((play, { character, fighter }) => {
    if (readyMissiles(play, character).length === 0) refuse('noMissile')
    if (fighter.aimed) refuse('alreadyAimed')
    fighter.aimed = true
    play.report({ type: 'does', who: character.id, how: 'aim', rule: 'RED-46' })
  }),

  /** RED-45 */
  reload: action((play, { character }) => {
    const thing =
      Object.values(character.belongings).find(({ reloading }) => reloading > 0) ?? refuse('nothingToReload')
    thing.reloading--
    play.report({ type: 'does', who: character.id, how: 'reload', rule: 'RED-45' })
  }),
}
