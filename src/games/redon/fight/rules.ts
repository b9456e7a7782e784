import { own } from '../../../engine/data.ts'
import type { FightRules } from '../../../engine/game.ts'
import type { Id } from '../../../engine/state.ts'
import { review } from '../health/vitals.ts'
import type { Redon } from '../types.ts'
import { refuse } from '../words.ts'
import { actorIn } from './actor.ts'
import { close, leaveFight, proceed } from './round.ts'
import { fightSchema, fightView, forget, newFighter, reachedAmong } from './state.ts'
import { release } from './struggles.ts'

export const fightRules: FightRules<Redon> = {
  schema: fightSchema,
  view: fightView,
  proceed,
  close,
  create: (play, id) => ({
    id,
    round: 1,
    roundBegan: play.clock.now,
    underway: false,
    order: [],
    turn: null,
    reached: 0,
    fighters: {},
  }),

  /** A latecomer defends, and acts from the next round. */
  join(play, fight, character, side) {
    if (character.dead) refuse('isDead', { name: character.name })
    fight.fighters[character.id] = newFighter(character.id, side)
    review(play, character)
  },

  /** A turncoat keeps his place in the round. One who had yielded takes up arms again. */
  changeSide(play, fight, who, side) {
    const { fighter } = actorIn(play, fight, who)
    Object.assign(fighter, { side, foe: null, foeRounds: 0, out: fighter.out === 'fled' ? 'fled' : null })
  },

  leave(play, fight, who) {
    const hasFled = own(fight.fighters, who)?.out === 'fled'
    delete fight.fighters[who]
    const stays = (id: Id): boolean => id !== who
    for (const fighter of Object.values(fight.fighters)) {
      if (fighter.heldBy === who) release(play, actorIn(play, fight, fighter.id))
      fight.fighters[fighter.id] = forget(fighter, stays)
    }
    Object.assign(fight, { order: fight.order.filter(stays), reached: reachedAmong(fight, stays) })
    if (fight.turn === who) fight.turn = null
    leaveFight(play, who, hasFled)
  },
}
