import type { Tactics } from '../../../engine/tactics.ts'
import type { SansDes } from '../shape.ts'
import { healthOf, isStanding } from '../vitals.ts'
import { fieldOf, sidesStanding } from './field.ts'
import { tacticNames } from './intentions.ts'
import { outlookOf } from './outlook.ts'

export const tactics: Tactics<SansDes> = {
  names: tacticNames,
  next(play, fight, tacticOf) {
    const field = fieldOf(play, fight)
    if (sidesStanding(field).length < 2) return undefined
    if (outlookOf(play, field, (who) => tacticOf(who) !== 'weapons').stalemate) return undefined
    const chosen = Object.fromEntries(Object.keys(fight.fighters).map((who) => [who, tacticOf(who)]))
    return { type: 'playTurn', args: { fight: fight.id, tactics: chosen } }
  },
  round: (fight) => fight.turn,
  condition(character) {
    if (!isStanding(character)) return character.dead ? 'dead' : 'down'
    return healthOf(character) === 'unhurt' ? 'unhurt' : 'hurt'
  },
}
