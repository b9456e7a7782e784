import * as z from 'zod'
import type { QuickCheck } from '../../../engine/game.ts'
import { flag } from '../../../engine/rules/schemas.ts'
import type { SansDes } from '../types.ts'
import { word } from '../words.ts'
import { compare, reportTest } from './checks.ts'

const figure = z.coerce.number().int().min(0).max(1000)
const args = z.strictObject({ score: figure, difficulty: figure, strict: flag })

export const quickCheck: QuickCheck<SansDes, z.output<typeof args>> = {
  args,
  outcomes: ['success', 'failure'],
  run(play, { score, difficulty, strict }) {
    const comparison = compare([{ value: score, label: word('score.stated') }], difficulty, strict)
    const { margin, success } = comparison
    reportTest(play, null, comparison, strict ? 'SAN-05' : 'SAN-04')
    return { outcome: success ? 'success' : 'failure', result: { margin, success } }
  },
}
