import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { int } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { entrySchema } from '../sheet/schemas.ts'
import { periodFields } from '../time/calendar.ts'

const schema = entrySchema({
  malignity: int(0, 10, 4),
  ...periodFields,
  /** So many points or, with `sides`, so many dice. At 0, the GM applies what it does. */
  damage: int(0, 20, 1),
  sides: z.int().min(2).max(20).nullable().default(null).meta({ label: 'field.damageSides' }),
  harms: z.enum(['life', 'endurance']).default('life').meta({ words: 'field' }),
  difficulty: int(-30, 0),
  remedies: z.record(idSchema, z.int().min(0).max(50)).default({}).meta({ among: 'remedy' }),
})
export type Ailment = z.output<typeof schema>

const sample = (figures: Partial<Ailment>): Ailment => schema.parse({ unit: 'round', ...figures })

/** RDD-57 */
export const ailmentList = contentList<Ailment>({
  kind: 'ailment',
  rule: 'RDD-57',
  schema,
  secret: true,
  // biome-ignore format: a table reads best in rows
  entries: {
    whiteFever: sample({ malignity: 4, period: 8, unit: 'hour', damage: 2, difficulty: -5, remedies: { sandPowder: 15, turngrease: 10 } }),
    viperVenom: sample({ malignity: 2, period: 6, difficulty: -3, remedies: { bagdol: 14, topazoine: 10 } }),
    araflateVenom: sample({ malignity: 6, period: 1, sides: 6, harms: 'endurance', difficulty: -3, remedies: { bagdol: 12, moonMilk: 6 } }),
    ossiphage: sample({ malignity: 6, period: 3, damage: 4, difficulty: -5, remedies: { bjwalPearl: 10, selikanthe: 6 } }),
  },
})
