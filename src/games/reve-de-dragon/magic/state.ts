import * as z from 'zod'
import { count, flag, int, text } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { entrySchema, level, prose, time } from '../sheet/schemas.ts'
import { isCell, terrains } from './map.ts'

export const paths = ['oniros', 'hypnos', 'narcos', 'thanatos'] as const
export type Path = (typeof paths)[number]

export const cellSchema = z.string().refine(isCell, 'cell')
export const dreamCost = z.int().min(1).max(1000)

export const spellSchema = entrySchema({
  path: z.enum(paths).meta({ words: 'skill' }),
  /** With no terrain and no cell, it may be cast anywhere. */
  terrains: z.array(z.enum(terrains)).max(terrains.length).default([]).meta({ words: 'terrain' }),
  cell: z.string().trim().toUpperCase().pipe(cellSchema).nullable().default(null),
  /** `null` if it is variable. */
  difficulty: z.int().min(-30).max(0).nullable().default(null).meta({ label: 'field.spellDifficulty' }),
  cost: dreamCost.default(1),
  /** The cost is only a minimum. */
  variableCost: flag,
  ritual: flag,
  thresholdCost: int(0, 100),
  resistible: flag,
  onPotion: z.enum(['enchant', 'purify', 'fix']).nullable().default(null).meta({ words: 'onPotion' }),
  range: text,
  duration: text,
  effect: prose,
})
export type Spell = z.output<typeof spellSchema>

/** Filed under the id of a spell of the campaign's list, unless it has figures of its own. */
const knownSpell = z.strictObject({
  own: spellSchema.nullable().default(null),
  bonuses: z.record(cellSchema, z.int().min(0).max(1000)).default({}),
})

/** A spell that has been cast, and whose effect is yet to come. */
const castSpell = z.strictObject({
  spell: idSchema,
  points: dreamCost,
  target: idSchema.nullable().default(null),
  potion: idSchema.nullable().default(null),
})
export type CastSpell = z.output<typeof castSpell>

const strength = z.int().min(0).max(1000)

const visit = z.strictObject({
  /** When the round of the last ascent or move began. */
  steppedAt: time,
  /** RDD-58: that round is one of an ascent at speed. */
  hasty: flag,
  /** RDD-60: what a mastered encounter allows, until the next move or spell. */
  boon: z
    .strictObject({ kind: z.enum(['messenger', 'ferryman', 'changer']), strength })
    .nullable()
    .default(null),
})
export type Visit = z.output<typeof visit>

const halfDream = z.strictObject({
  /** `null` before the first ascent, and while lost. */
  cell: cellSchema.nullable().default(null),
  /** All that the dreamer knows of where they are. The cell itself is in the world, which only the GM sees. */
  lost: z.enum(terrains).nullable().default(null),
  visit: visit.nullable().default(null),
  /** During a visit it holds the half-dream; between two it waits. */
  encounter: z.strictObject({ kind: idSchema, strength }).nullable().default(null),
  repression: count,
  reserves: z.record(cellSchema, castSpell).default({}),
  /** RDD-58: cast in a fight, for the next round's magic phase. */
  cast: castSpell.nullable().default(null),
})

export const markKinds = ['head', 'tail', 'breath', 'mishap'] as const
export type MarkKind = (typeof markKinds)[number]

export const markFields = {
  duration: text,
  /** What repressing it adds to the count; at 0 it cannot be repressed. */
  repression: int(0, 20),
  /** On every check that takes the condition. */
  modifier: level.default(0),
  effect: prose,
}

/** With no name it is only due: the GM has yet to say which it is. */
export const markSchema = z.strictObject({
  kind: z.enum(markKinds),
  name: nameSchema.nullable().default(null),
  ...markFields,
})

export const potionSchema = z.strictObject({
  herb: idSchema,
  /** That of a herb of the GM's own. */
  herbName: nameSchema.optional(),
  bonus: z.int().min(0).max(50),
  stored: count,
  /** It must be purified before it is enchanted again. */
  sealed: flag,
  permanent: flag,
})
export type Potion = z.output<typeof potionSchema>

/** The part of a person's sheet that is about magic. */
export const dreamFields = {
  halfDream: halfDream.prefault({}),
  spells: z.record(idSchema, knownSpell).default({}),
  spellXp: z.partialRecord(z.enum(paths), z.int().min(0)).default({}),
  marks: z.record(idSchema, markSchema).default({}),
  potions: z.record(idSchema, potionSchema).default({}),
}
