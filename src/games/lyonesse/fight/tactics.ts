import type { Tactics } from '../../../engine/rules/tactics.ts'
import type { Id } from '../../../engine/state.ts'
import { maxPoints } from '../checks/resources.ts'
import type { Call } from '../commands/index.ts'
import { woundCount } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { isStanding } from './pairing.ts'
import { rollAgainst, stanceOf } from './stance.ts'
import type { Fight, Fighter } from './state.ts'

/** As many points as each exchange may take, while the pool lasts. */
function lavish(play: Play, fight: Fight, { id }: Fighter): Call | undefined {
  const character = play.character(id)
  if (character.pool === 0) return undefined
  const stance = stanceOf(play, fight, character)
  const points: Record<Id, number> = {}
  let left = character.pool
  for (const opponent of stance.opponents) {
    points[opponent] = Math.min(left, maxPoints(play, character, rollAgainst(play, stance, opponent)))
    left -= points[opponent]
  }
  return left < character.pool ? { type: 'declare', args: { who: id, points } } : undefined
}

export const tactics: Tactics<Lyonesse> = {
  names: ['plain', 'guarded', 'lavish'],
  next(play, fight, tacticOf): Call | undefined {
    if (!play.has('fight', fight.id)) return undefined
    if (fight.phase === 'declarations') {
      if (fight.apart && fight.round > 1) return { type: 'keepApart', args: { fight: fight.id, apart: false } }
      for (const fighter of Object.values(fight.fighters)) {
        if (fighter.declared || tacticOf(fighter.id) !== 'lavish' || !isStanding(play, fighter)) continue
        const call = lavish(play, fight, fighter)
        if (call) return call
      }
    }
    return { type: 'playRound', args: { fight: fight.id, stepByStep: true } }
  },
  answer(tactic, { for: purpose, options }) {
    const most = tactic !== 'plain' && purpose === 'resist' ? options.at(-1) : undefined
    return most && { option: most.id, stake: 0 }
  },
  hasLeft: ({ fighters }, who) => fighters[who]?.fled === true,
  round: ({ round }) => round,
  condition(character) {
    if (character.status !== 'active') return character.status === 'dead' ? 'dead' : 'down'
    return woundCount(character) > 0 ? 'hurt' : 'unhurt'
  },
}
