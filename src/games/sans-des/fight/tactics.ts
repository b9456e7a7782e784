import type { Tactics } from '../../../engine/rules/tactics.ts'
import type { Id } from '../../../engine/state.ts'
import { healthOf, isStanding } from '../health/vitals.ts'
import type { SansDes } from '../types.ts'
import { fieldOf } from './field.ts'
import { tacticNames } from './intentions.ts'
import { outlookOf } from './outlook.ts'

export const tactics: Tactics<SansDes> = {
  names: tacticNames,
  next(play, fight, tacticOf) {
    const isSparing = (who: Id): boolean => tacticOf(who) === 'weapons'
    const sparing = Object.keys(fight.fighters).filter(isSparing)
    if (sparing.length === 0) {
      return fight.stalemate ? undefined : { type: 'playTurn', args: { fight: fight.id, tactic: 'best' } }
    }
    // The fight's own verdict counts every spell, which some are not willing to cast.
    if (outlookOf(play, fieldOf(play, fight), (who) => !isSparing(who)).stalemate) return undefined
    const tactics = Object.fromEntries(sparing.map((who) => [who, 'weapons']))
    return { type: 'playTurn', args: { fight: fight.id, tactic: 'best', tactics } }
  },
  round: (fight) => fight.turn,
  condition(character) {
    if (!isStanding(character)) return character.dead ? 'dead' : 'down'
    return healthOf(character) === 'unhurt' ? 'unhurt' : 'hurt'
  },
}
