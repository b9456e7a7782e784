import { recordOf } from '../../../engine/data.ts'
import type { ArgsOf, CallOf } from '../../../engine/game.ts'
import type { Tactics } from '../../../engine/rules/tactics.ts'
import type { Id } from '../../../engine/state.ts'
import type { fightCommands } from '../commands/fight.ts'
import { healthOf, isStanding } from '../health/vitals.ts'
import type { SansDes } from '../types.ts'
import { tacticNames } from './intentions.ts'
import { lineupOf } from './lineup.ts'
import { outlookOf } from './outlook.ts'

export const tactics: Tactics<SansDes> = {
  names: tacticNames,
  next(play, fight, tacticOf): CallOf<ArgsOf<typeof fightCommands>> | undefined {
    const isSparing = (who: Id): boolean => tacticOf(who) === 'weapons'
    const sparing = Object.keys(fight.fighters).filter(isSparing)
    if (sparing.length === 0) {
      return fight.stalemate ? undefined : { type: 'playTurn', args: { fight: fight.id, tactic: 'best' } }
    }
    // `fight.stalemate` counts every spell, even those of fighters who save their mana.
    if (outlookOf(play, lineupOf(play, fight), (who) => !isSparing(who)).stalemate) return undefined
    const tactics = recordOf(sparing, () => 'weapons' as const)
    return { type: 'playTurn', args: { fight: fight.id, tactic: 'best', tactics } }
  },
  round: (fight) => fight.turn,
  condition(character) {
    if (!isStanding(character)) return character.dead ? 'dead' : 'down'
    return healthOf(character) === 'unhurt' ? 'unhurt' : 'hurt'
  },
}
