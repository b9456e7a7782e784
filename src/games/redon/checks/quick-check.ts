import * as z from 'zod'
import type { QuickCheck } from '../../../engine/game.ts'
import { add } from '../../../engine/rules/modifiers.ts'
import { flag } from '../../../engine/rules/schemas.ts'
import type { Redon } from '../types.ts'
import { passes, rollsBy, stated } from './checks.ts'
import { halve, modifier, total } from './modifiers.ts'

const args = z.strictObject({
  score: z.coerce.number().int().min(0).max(200),
  modifier: z.coerce.number().int().min(-100).max(100).default(0),
  half: flag,
  percent: flag,
})

export const quickCheck: QuickCheck<Redon, z.output<typeof args>> = {
  args,
  outcomes: ['success', 'failure'],
  run(play, { percent, ...given }) {
    const whole = stated(given.score, 'stated')
    const { score, modifiers } = given.half ? halve(whole, 'half', 'RED-03') : whole
    const rule = percent ? 'RED-02' : 'RED-01'
    add(modifiers, modifier(given.modifier * (percent ? 5 : 1), 'circumstances', rule))
    const check = { ...rollsBy(null, 'check', rule), score, modifiers, percent, decisive: true }
    const success = passes(play, check)
    return { outcome: success ? 'success' : 'failure', result: { target: total(check), success } }
  },
}
