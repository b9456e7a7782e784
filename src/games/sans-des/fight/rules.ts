import type { FightRules } from '../../../engine/game.ts'
import type { Id } from '../../../engine/state.ts'
import { begin } from '../health/vitals.ts'
import type { Play, SansDes } from '../types.ts'
import { lineupOf, sidesStanding } from './lineup.ts'
import { outlookOf } from './outlook.ts'
import { type Fight, type Fighter, fightSchema, fightView, newFighter, sideLabel, targetsOf } from './state.ts'

export function leave(play: Play, fight: Fight, who: Id): void {
  delete fight.fighters[who]
  begin(play, play.character(who), 'resting')
}

/** They lose their intention, and so does whoever had aimed anything at them. */
function changeSide(_play: Play, fight: Fight, who: Id, side: string): void {
  const changed = fight.fighters[who] as Fighter
  changed.side = side
  for (const fighter of Object.values(fight.fighters)) {
    if (fighter === changed || targetsOf(fighter.intention).includes(who))
      Object.assign(fighter, { intention: null, declared: false })
  }
}

/** SAN-27 */
function close(play: Play, fight: Fight, lineup = lineupOf(play, fight)): void {
  const [winner, rival] = sidesStanding(lineup)
  const turns = fight.turn - 1
  play.report({ type: 'fightEnded' })
  if (winner === undefined) play.report({ type: 'draw', rule: 'SAN-27', turns })
  else if (rival === undefined)
    play.report({ type: 'victory', rule: 'SAN-27', side: winner, by: sideLabel(winner), turns })
  else if (outlookOf(play, lineup).stalemate) play.report({ type: 'draw', rule: 'SAN-28', turns })
  for (const { character } of lineup) begin(play, character, 'resting')
  play.remove('fight', fight.id)
}

/** SAN-27, SAN-28: ends a fight that is decided, and announces what has changed in one that is not. */
export function proceed(play: Play, fight: Fight, lineup = lineupOf(play, fight)): void {
  if (sidesStanding(lineup).length < 2) {
    close(play, fight, lineup)
    return
  }
  const rule = 'SAN-28'
  const { stalemate, powerless } = outlookOf(play, lineup)
  if (stalemate !== fight.stalemate) play.report({ type: stalemate ? 'stalemate' : 'stalemateBroken', rule })
  for (const side of stalemate ? [] : powerless) {
    if (fight.stalemate || !fight.powerless.includes(side))
      play.report({ type: 'cannotWin', rule, side, by: sideLabel(side) })
  }
  fight.stalemate = stalemate
  fight.powerless = powerless
}

export const fightRules: FightRules<SansDes> = {
  schema: fightSchema,
  create: (play, id) => ({ id, turn: 1, turnBegan: play.clock.now, stalemate: false, powerless: [], fighters: {} }),
  join(play, fight, character, side) {
    fight.fighters[character.id] = newFighter(character.id, side)
    begin(play, character, 'fighting')
  },
  leave,
  changeSide,
  proceed,
  close,
  view: fightView,
}
