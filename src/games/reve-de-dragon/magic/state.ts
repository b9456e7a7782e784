import * as z from 'zod'
import { among, count, flag, int, text } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import { entrySchema, level, prose, time } from '../sheet/schemas.ts'
import { skillIds } from '../sheet/skills.ts'
import { signs as hours } from '../time/calendar.ts'
import { cells, isCell, terrains } from './dreamlands/map.ts'
import { actsSchema, terrainList, typedCell } from './marks/acts.ts'

export const paths = ['oniros', 'hypnos', 'narcos', 'thanatos'] as const
export type Path = (typeof paths)[number]

export const cellSchema = z.string().refine(isCell, 'cell')
export const dreamCost = z.int().min(1).max(1000)

export const spellSchema = entrySchema({
  path: z.enum(paths).meta({ words: 'skill' }),
  /** RDD-68: the caster may pick any of these instead. */
  otherPaths: z.array(z.enum(paths)).max(paths.length).optional().meta({ words: 'skill' }),
  /** With no terrain and no cell, it may be cast anywhere. */
  terrains: terrainList.default([]).meta({ words: 'terrain' }),
  cell: typedCell.nullable().default(null),
  /** `null` if it is variable. */
  difficulty: z.int().min(-30).max(0).nullable().default(null).meta({ label: 'field.spellDifficulty' }),
  cost: dreamCost.default(1),
  /** The cost is only a minimum. */
  variableCost: flag,
  ritual: flag,
  thresholdCost: int(0, 100),
  resistible: flag,
  /** RDD-68, RDD-75: it also takes the threshold cost of the magic that it undoes, and it exorcises. */
  annuls: z.boolean().optional(),
  onPotion: z.enum(['enchant', 'purify', 'fix']).nullable().default(null).meta({ words: 'onPotion' }),
  /** One of the GM's, for the target or else the caster. */
  condition: among('houseConditions').optional().meta({ label: 'field.spellCondition' }),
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
  /** RDD-73: a mark may allow `more` than one on a cell. */
  reserves: z.record(cellSchema, castSpell.extend({ more: z.array(castSpell).optional() })).default({}),
  /** RDD-74: has cast by Thanatos since the last tail. */
  shadowed: z.boolean().optional(),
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
  /** RDD-73: with neither, it does not end by the clock. */
  days: z.int().min(0).max(10_000).optional(),
  draconicDays: z.boolean().optional(),
  acts: actsSchema.optional(),
  effect: prose,
}

/** With no name, and unless it is one of `ours`, it is only due. */
export const markSchema = z.strictObject({
  kind: z.enum(markKinds),
  name: nameSchema.nullable().default(null),
  ...markFields,
  ours: idSchema.optional(),
  shadow: z.boolean().optional(),
  /** RDD-73: those that were picked for it, or that are left. Without them, all that `acts` names. */
  cells: z.array(cellSchema).max(cells.length).optional(),
  until: time.optional(),
  /** What it added to the threshold, which may be less than it says. */
  raised: z.int().min(0).max(10).optional(),
})
export type Mark = z.output<typeof markSchema>

/** RDD-69. A condition that is left blank does not apply. */
export const methodSchema = entrySchema({
  skill: z.enum(skillIds).meta({ words: 'skill' }),
  terrain: z.enum(terrains).meta({ words: 'terrain' }),
  support: text,
  hour: z.enum(hours).nullable().default(null).meta({ words: 'sign' }),
  purification: text,
  dress: text,
  conduct: text,
})
export type Method = z.output<typeof methodSchema>

/** Filed like a spell. */
const knownMethod = z.strictObject({ own: methodSchema.optional(), penalty: int(-50, 0, 0) })

const worth = z.int().min(0).max(1000)
export const signFields = {
  difficulty: int(-30, 0, 0),
  worth: z.strictObject({ success: worth, significant: worth, particular: worth }),
}

/** RDD-70 */
const draconicSign = z.strictObject({
  ...signFields,
  /** `null` while they are secret: they are then in the world, which only the GM sees. */
  terrains: terrainList.nullable().default(null),
  /** Only a fleeting one has an end. */
  until: time.nullable().default(null),
})
export type DraconicSign = z.output<typeof draconicSign>

export const studyFields = { bookXp: int(0, 1000), bookBonus: int(0, 30), forgotten: flag }

/** RDD-71: a spell that the GM has allowed, under its id. */
const study = z.strictObject({ ...studyFields, triedAt: time.nullable().default(null) })
export type Study = z.output<typeof study>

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
  meditations: z.record(idSchema, knownMethod).default({}),
  signs: z.record(idSchema, draconicSign).default({}),
  studies: z.record(idSchema, study).default({}),
  potions: z.record(idSchema, potionSchema).default({}),
}
