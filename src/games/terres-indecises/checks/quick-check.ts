import * as z from 'zod'
import type { QuickCheck } from '../../../engine/game.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import type { TerresIndecises } from '../types.ts'
import { atDifficulty, judge, modifier, rollRank } from './checks.ts'
import { difficultySchema, successLevelOf, successLevels } from './success.ts'

const args = z.strictObject({
  level: z.coerce
    .number()
    .min(-20)
    .max(40)
    .refine((level) => Number.isInteger(level * 2), 'halfLevels'),
  difficulty: difficultySchema.default('normal'),
  modifier: z.coerce.number().int().min(-100).max(100).default(0),
})

export const quickCheck: QuickCheck<TerresIndecises, z.output<typeof args>> = {
  args,
  outcomes: successLevels.toReversed(),
  run(play, { level, difficulty, modifier: value }) {
    const modifiers = nonZero(modifier(value, 'circumstances', 'IND-05'))
    const test = atDifficulty({ by: null, for: 'test', rule: 'IND-01', level, modifiers }, difficulty)
    let total = 0
    const rank = rollRank(play, test, (seen) => {
      total = seen
    })
    const outcome = successLevelOf(rank)
    return { outcome, result: { total, rank, success: judge(play, test, rank), outcome } }
  },
}
