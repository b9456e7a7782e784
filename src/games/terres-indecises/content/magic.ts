import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, flag, int } from '../../../engine/rules/schemas.ts'
import { difficultySchema } from '../checks/success.ts'
import { damageSchema } from './armour.ts'
import { name, price, text } from './fields.ts'

const spell = z.strictObject({
  name,
  text,
  destiny: int(0, 30, 1),
  difficulty: difficultySchema.default('normal'),
  heals: int(0, 6),
  /** The next three are for an attack, which has no difficulty and heals nothing. */
  attack: flag,
  steps: int(-6, 6),
  damage: damageSchema.default('other'),
  range: int(1, 10_000, 30),
})
export type Spell = z.output<typeof spell>

/** IND-47: no spell of the author's is known. */
export const spells = contentList({
  kind: 'spell',
  learnt: { path: ['spells'] },
  rule: 'IND-47',
  standIn: true,
  schema: spell,
  entries: entriesOf(spell, {
    spark: { attack: true },
    patchUp: { heals: 1 },
    glimmer: { difficulty: 'easy' },
  }),
})

/** IND-45 */
export const potions = contentList({
  kind: 'potion',
  rule: 'IND-45',
  standIn: true,
  schema: z.strictObject({ name, text, price, heals: int(0, 6, 1) }),
  entries: { healing: { text: '', heals: 1 } },
})
