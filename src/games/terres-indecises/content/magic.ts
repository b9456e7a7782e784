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

/** IND-47: no spell of the author's is known. Each of these is worded by `spell.<id>.effect`. */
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
    wallop: { attack: true, damage: 'blunt', range: 10 },
    thunderclap: { attack: true, destiny: 3, steps: 2, range: 20 },
    goodAsNew: { destiny: 3, difficulty: 'hard', heals: 3 },
    dandelion: { difficulty: 'easy' },
    dampSquib: {},
    soap: {},
    furniture: {},
    chatterbox: { destiny: 2 },
    nap: { destiny: 2, difficulty: 'hard' },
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
