import * as z from 'zod'
import type { QuickCheck } from '../../../engine/game.ts'
import { nonZero } from '../../../engine/rules/modifiers.ts'
import { flag } from '../../../engine/rules/schemas.ts'
import type { ReveDeDragon } from '../types.ts'
import { word } from '../words.ts'
import { type Check, chanceOfCheck, rollCheck } from './checks.ts'
import { modifier } from './modifiers.ts'
import { outcomes } from './resolution.ts'

const args = z.strictObject({
  score: z.coerce.number().int().min(0).max(100),
  adjustment: z.coerce.number().int().min(-100).max(100).default(0),
  significant: flag,
})

export const quickCheck: QuickCheck<ReveDeDragon, z.output<typeof args>> = {
  args,
  outcomes,
  run(play, { score, adjustment, significant }) {
    const check: Check = {
      by: null,
      for: 'check',
      rule: 'RDD-01',
      decisive: true,
      score: { value: score, label: word('score.stated') },
      modifiers: nonZero(modifier(adjustment, 'adjustment', 'RDD-03')),
      handicaps: significant ? [{ label: word('remark.significantRequired'), rule: 'RDD-04' }] : [],
    }
    const outcome = rollCheck(play, check)
    return { outcome, result: { chance: chanceOfCheck(check), outcome } }
  },
}
