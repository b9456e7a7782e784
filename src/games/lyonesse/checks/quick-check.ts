import * as z from 'zod'
import type { QuickCheck } from '../../../engine/game.ts'
import { sum } from '../../../engine/play.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { dieName, ladder, rankOf, throwDie } from '../sheet/ladder.ts'
import type { Lyonesse } from '../types.ts'
import { refuse, word } from '../words.ts'
import { circumstances, modifier, reportVerdict } from './checks.ts'
import { halfDie } from './resources.ts'

const [, ...dice] = ladder

const args = z.strictObject({
  die: z.enum(dice).meta({ words: 'die' }),
  difficulty: z.coerce.number().int().min(-100).max(1000),
  modifier: z.coerce.number().int().min(-30).max(30).default(0),
  points: z.coerce.number().int().min(0).max(100).default(0),
})

/** LYO-04 */
export const quickCheck: QuickCheck<Lyonesse, z.output<typeof args>> = {
  args,
  outcomes: ['success', 'failure'],
  run(play, { die, difficulty, points, ...given }) {
    const rank = rankOf(die)
    if (points > halfDie(rank)) refuse('overHalfDie', { die: dieName(play, rank), most: halfDie(rank) })
    const modifiers = [...circumstances(given.modifier), ...nonZero(modifier(points, 'points', 'LYO-07'))]
    const label = word('roll.die', { what: word('roll.check'), die: dieName(play, rank) })
    const spec = { by: null, for: 'check', rule: 'LYO-04', label }
    const total = throwDie(play, rank, spec, modifiers, difficulty) + sum(modifiers)
    const margin = total - difficulty
    reportVerdict(play, null, margin)
    return { outcome: margin > 0 ? 'success' : 'failure', result: { total, success: margin > 0, margin } }
  },
}
