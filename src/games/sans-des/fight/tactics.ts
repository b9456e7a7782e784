import type { Tactics } from '../../../engine/tactics.ts'
import type { SansDes } from '../shape.ts'
import { healthOf, isStanding } from '../vitals.ts'
import { fieldOf } from './field.ts'
import { tacticNames } from './intentions.ts'
import { outlookOf } from './outlook.ts'

export const tactics: Tactics<SansDes> = {
  names: tacticNames,
  next(play, fight, tacticOf) {
    const chosen = Object.fromEntries(Object.keys(fight.fighters).map((who) => [who, tacticOf(who)]))
    // The fight's own verdict counts every spell, which some may not be willing to cast.
    const isStuck = Object.values(chosen).includes('weapons')
      ? outlookOf(play, fieldOf(play, fight), (who) => chosen[who] !== 'weapons').stalemate
      : fight.stalemate
    return isStuck ? undefined : { type: 'playTurn', args: { fight: fight.id, tactics: chosen } }
  },
  round: (fight) => fight.turn,
  condition(character) {
    if (!isStanding(character)) return character.dead ? 'dead' : 'down'
    return healthOf(character) === 'unhurt' ? 'unhurt' : 'hurt'
  },
}
