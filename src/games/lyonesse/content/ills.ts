import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, int, name } from '../../../engine/rules/schemas.ts'
import { dieSchema } from '../sheet/ladder.ts'
import { prose } from './fields.ts'

const poisonSchema = z.strictObject({
  name,
  difficulty: int(0, 100, 2),
  damage: dieSchema.default('d4'),
  tests: int(1, 100),
  /** Minutes between two tests. */
  interval: int(1, 1_000_000, 60),
})
export type Poison = z.output<typeof poisonSchema>

/** LYO-43 */
export const poisons = contentList<Poison>({
  kind: 'poison',
  rule: 'LYO-43',
  secret: true,
  schema: poisonSchema,
  entries: {
    mild: { difficulty: 2, damage: 'd4', tests: 1, interval: 60 },
    strong: { difficulty: 4, damage: 'd6', tests: 1, interval: 60 },
    virulent: { difficulty: 6, damage: 'd8', tests: 1, interval: 60 },
  },
})

const afterEffectSchema = z.strictObject({
  name,
  description: prose,
  aptitude: among('aptitude').optional(),
  penalty: int(0, 3),
  losesRank: flag,
})

/** LYO-39 */
export const afterEffects = contentList<z.output<typeof afterEffectSchema>>({
  kind: 'afterEffect',
  namedIn: ['kind'],
  rule: 'LYO-39',
  standIn: true,
  schema: afterEffectSchema,
  entries: entriesOf(afterEffectSchema, {
    scar: {},
    limp: { aptitude: 'movement', penalty: 1 },
    stiffFingers: { aptitude: 'dexterity', penalty: 1 },
    weakArm: { aptitude: 'strength', losesRank: true },
  }),
})

const destinySchema = z.strictObject({ name, faces: z.int().min(1).max(100) })

/** LYO-32 */
export const destinyFaces = contentList<z.output<typeof destinySchema>>({
  kind: 'destiny',
  rule: 'LYO-32',
  standIn: true,
  fixed: true,
  schema: destinySchema,
  entries: { red: { faces: 1 }, white: { faces: 4 }, blank: { faces: 15 } },
})
