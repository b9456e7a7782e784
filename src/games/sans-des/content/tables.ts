import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { name } from '../../../engine/rules/schemas.ts'
import { characteristics } from '../sheet/characteristics.ts'
import { points, turnCount } from './fields.ts'

const hazard = z.strictObject({ name, damage: points.default(10), turns: turnCount.optional() })

export const hazards = contentList({
  kind: 'hazard',
  rule: 'SAN-11',
  standIn: true,
  schema: hazard,
  entries: {
    suffocation: { damage: 10 },
    poison: { damage: 8, turns: 3 },
    venom: { damage: 12, turns: 5 },
    smoke: { damage: 7 },
  },
})

const difficulty = z.strictObject({ name, value: points.default(5) })

/** Only the low wall is the author's. */
export const difficulties = contentList({
  kind: 'difficulty',
  inForce: true,
  rule: 'SAN-04',
  standIn: true,
  schema: difficulty,
  entries: {
    lowWall: { value: 1 },
    ordinary: { value: 5 },
    hard: { value: 8 },
    expert: { value: 12 },
    heroic: { value: 15 },
  },
})

const skill = z.strictObject({
  name,
  characteristic: z.enum(characteristics).default('agility').meta({ words: 'score' }),
})

/** The game has none. Each of the GM's own adds a character's bonus in it to a test of its characteristic. */
export const skills = contentList({
  kind: 'skill',
  rule: 'SAN-04',
  schema: skill,
  entries: {},
})
