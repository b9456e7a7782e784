import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, int } from '../../../engine/rules/schemas.ts'
import { nameSchema } from '../../../engine/state.ts'
import { ourDishes } from '../gear/our-goods.ts'
import { scores } from '../sheet/characteristics.ts'
import { entrySchema, level, worded } from '../sheet/schemas.ts'

const step = z.strictObject(
  worded({
    test: z.enum(['colour', 'consistency']).meta({ words: 'alchemy' }),
    /** Joined by hyphens: `gris-gris-bleu`. */
    terms: nameSchema,
    /** `null` takes it from the terms. */
    difficulty: level.nullable().default(null).meta({ label: 'field.stepDifficulty' }),
  }),
)
export type Step = z.output<typeof step>

const recipeSchema = entrySchema({ steps: z.array(step).max(30).default([]) })

/** The terms of ours read the same in French and in English. */
export const recipeList = contentList({
  kind: 'recipe',
  rule: 'RDD-79',
  standIn: true,
  schema: recipeSchema,
  entries: entriesOf(recipeSchema, {
    glowingInk: { steps: [{ test: 'colour', terms: 'indigo-indigo' }] },
    bootWax: {
      steps: [
        { test: 'consistency', terms: 'bison' },
        { test: 'colour', terms: 'beige-orange' },
      ],
    },
  }),
})

const dishSchema = entrySchema({
  level: int(0, 30),
  sustenance: z.number().min(0).max(1000).default(1),
  exoticism: int(-30, 0),
})

export const dishList = contentList({
  kind: 'dish',
  rule: 'RDD-80',
  standIn: true,
  schema: dishSchema,
  entries: entriesOf(dishSchema, ourDishes),
})

const gameSchema = entrySchema({
  scores: z.array(z.enum(scores)).min(1).max(scores.length).default(['luck']).meta({ words: 'score' }),
  base: level.default(0),
})
export type Pastime = z.output<typeof gameSchema>

export const gameList = contentList({
  kind: 'game',
  rule: 'RDD-81',
  standIn: true,
  schema: gameSchema,
  entries: entriesOf(gameSchema, {
    skimming: { scores: ['throw'], base: -3 },
    threeShells: { scores: ['sight', 'luck'], base: -5 },
  }),
})
