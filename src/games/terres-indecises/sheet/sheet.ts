import * as z from 'zod'
import { entryLink, flag, int } from '../../../engine/rules/schemas.ts'
import { characterFields, idSchema, nameSchema } from '../../../engine/state.ts'
import { slotSchema, suitSchema } from '../content/armour.ts'

/** IND-39: the index is the number of wound steps taken. */
export const states = ['fit', 'bruised', 'wounded', 'badlyWounded', 'broken', 'deathsDoor', 'coma'] as const
export type PhysicalState = (typeof states)[number]

export const activities = ['active', 'rest', 'sleep'] as const
export type Activity = (typeof activities)[number]

export const longestExperience = 5000

const level = z.int().min(0).max(20)
export const levelsSchema = z.record(idSchema, level).default({})
export const idsSchema = z
  .array(idSchema)
  .max(50)
  .transform((list) => [...new Set(list)])
  .default([])
const text = z.string().max(1000).default('')
const moment = z.int().nullable().default(null)

/** IND-13: a skill that the player has named. */
export const ownSkillSchema = z.strictObject({
  name: nameSchema,
  level: level.default(1),
  characteristic: idSchema.default('wits'),
})

export const weaponSchema = z.strictObject({
  kind: idSchema,
  name: nameSchema.optional(),
  legendary: flag,
  /** IND-31 */
  capacity: int(1, 20, 1),
  /** Full, if left out. */
  loaded: z.int().min(0).max(20).optional(),
  /** IND-34: the uses of each power, by its place in the list, on the day `usedOn`. */
  used: z.record(z.string().regex(/^\d$/), z.int().min(0)).default({}),
  usedOn: moment,
})
export type Weapon = z.output<typeof weaponSchema>

export const belongingSchema = z.strictObject({
  name: nameSchema.optional(),
  count: int(0, 1_000_000, 1),
  /** The kind of potion that it is, if any. */
  potion: idSchema.optional(),
  /** For a piece of armour that is not being worn: its kind, and where it goes. */
  armour: idSchema.optional(),
  slot: slotSchema.optional(),
  entry: entryLink,
})
export type Belonging = z.output<typeof belongingSchema>

const sheet = z.strictObject({
  ...characterFields,
  race: idSchema.nullable().default(null),
  description: text,
  aptitudes: idsSchema,
  characteristics: levelsSchema,
  skills: levelsSchema,
  ownSkills: z.record(idSchema, ownSkillSchema).default({}),
  spells: idsSchema,
  experience: z.string().max(longestExperience).default(''),

  /** Full, if left out. */
  destiny: z.int().min(0).max(30).optional(),
  /** In place of the usual maximum. */
  maxDestiny: z.int().min(0).max(30).nullable().default(null),

  armour: suitSchema,
  /** A kind alone stands for an ordinary weapon of that kind. */
  weapons: z
    .record(
      idSchema,
      z.preprocess((given) => (typeof given === 'string' ? { kind: given } : given), weaponSchema),
    )
    .default({}),
  /** The weapon in hand: the first one, if left out. */
  wielded: idSchema.nullable().optional(),
  belongings: z.record(idSchema, belongingSchema).default({}),

  state: z.enum(states).default('fit'),
  knockedOut: flag,
  dead: flag,
  /** IND-20: has no defence against the next attack. */
  unaware: flag,
  /** IND-23 */
  nextBonus: int(0, 100),
  nextPenalty: int(0, 100),
  /** When the coma or the knock-out began. */
  downSince: moment,
  /** IND-42: the penalty on the first turn of the coma, and the one that natural 01s have added. */
  shock: int(20, 200, 20),
  relapses: int(0, 1000),
  /** IND-34 */
  surge: z
    .strictObject({ until: z.int(), points: z.int().min(1).max(10) })
    .nullable()
    .default(null),

  activity: z.enum(activities).default('rest'),
  /** IND-44: the seconds of rest put by before `restingSince`. */
  rested: int(0, 1e9),
  restingSince: moment,
  /** IND-17: the next Destin to come back. */
  refill: z
    .strictObject({ at: z.int(), points: z.int().min(1).max(30) })
    .nullable()
    .default(null),
  /** IND-45: the day of the last care received. */
  caredOn: moment,
})

export type Character = z.output<typeof sheet> & { wielded: string | null }

export const characterSchema: z.ZodType<Character> = sheet.transform((given) => ({
  ...given,
  wielded: given.wielded === undefined ? (Object.keys(given.weapons)[0] ?? null) : given.wielded,
}))

export function stepOf({ state }: Pick<Character, 'state'>): number {
  return states.indexOf(state)
}

export function isConscious({ state, knockedOut, dead }: Pick<Character, 'state' | 'knockedOut' | 'dead'>): boolean {
  return state !== 'coma' && !knockedOut && !dead
}
