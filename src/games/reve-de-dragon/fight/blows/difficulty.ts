import { best } from '../../../../engine/data.ts'
import { targetOf } from '../../checks/checks.ts'
import { lookOf } from '../../sheet/look.ts'
import type { Play } from '../../types.ts'
import { damageTableOf } from '../arms.ts'
import type { Fight } from '../state.ts'
import { attackCheck } from './aim.ts'
import type { Attack } from './attack.ts'
import { chanceToStop } from './defence.ts'

export const freeDifficulties = [0, -1, -2, -3, -4, -5, -6, -7, -8, -9, -10]

/** RDD-25: the free difficulty at which a blow most often gets past its target's defence. */
export function suggestedDifficulty(
  context: Pick<Play, 'clock' | 'settings'>,
  fight: Fight,
  { attacker, defender, arm }: Pick<Attack, 'attacker' | 'defender' | 'arm'>,
): number {
  const { now } = context.clock
  const target = { look: lookOf(defender.character, now), fighter: defender.fighter }
  const table = damageTableOf(arm)
  const lands = (difficulty: number): number => {
    const aim = { difficulty, circumstances: 0 }
    const check = attackCheck(attacker.character, attacker.fighter, arm, target, aim, now)
    const stopped = chanceToStop(context, fight, defender, { arm, difficulty, finesse: false, table })
    return Math.min(99, targetOf(check)) * (100 - stopped)
  }
  return best(freeDifficulties, lands) ?? 0
}
