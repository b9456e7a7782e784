import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { name } from '../../../engine/rules/schemas.ts'
import { points } from './fields.ts'

const spell = z.strictObject({
  name,
  kind: z.enum(['damage', 'healing', 'morale', 'other']).default('damage').meta({ words: 'spellKind' }),
  cost: points.min(1).optional(),
  power: points.optional(),
  difficulty: points.optional(),
  text: z.string().max(2000).optional(),
})

export type Spell = z.output<typeof spell>

export const spells = contentList({
  kind: 'spell',
  learnt: { path: ['spells'], as: true },
  rule: 'SAN-26',
  standIn: true,
  schema: spell,
  entries: {
    fireball: { kind: 'damage' },
    spark: { kind: 'damage', cost: 1 },
    healing: { kind: 'healing' },
    fear: { kind: 'morale' },
    light: { kind: 'other', cost: 1, difficulty: 1 },
    unlock: { kind: 'other' },
    frost: { kind: 'damage', cost: 4, power: 14 },
    sleep: { kind: 'morale' },
    mending: { kind: 'other', difficulty: 10 },
    featherweight: { kind: 'other', difficulty: 14 },
    farVoice: { kind: 'other', difficulty: 12 },
    borrowedFace: { kind: 'other', difficulty: 16 },
  },
})
