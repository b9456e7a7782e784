import * as z from 'zod'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import { entryLink, flag } from '../../../engine/rules/schemas.ts'
import { characterFields, idSchema, nameSchema } from '../../../engine/state.ts'
import { kilograms, points, turnCount } from '../content/fields.ts'
import { baseScore, highestScore, perCharacteristic, type Scores } from './characteristics.ts'

export const scoresSchema = z
  .strictObject(perCharacteristic(() => z.int().min(1).max(highestScore).default(baseScore)))
  .prefault({})

const thingFields = {
  name: nameSchema.optional(),
  /** The entry that it is one of, if it is a weapon or a piece of armour. */
  weapon: idSchema.optional(),
  armour: idSchema.optional(),
  /** Of each one, in place of its entry's. */
  weight: kilograms.optional(),
  entry: entryLink,
}
const isOfOneKind = ({ weapon, armour }: { weapon?: unknown; armour?: unknown }): boolean =>
  weapon === undefined || armour === undefined

/** What stays the same when a belonging changes hands. */
export const thingSchema = z.strictObject(thingFields).refine(isOfOneKind, 'weaponAndArmour')
export type Thing = z.output<typeof thingSchema>

export const belongingSchema = z
  .strictObject({
    ...thingFields,
    count: z.int().min(0).max(100_000).default(1),
    /** Armour that is carried, and not worn. */
    stowed: flag,
  })
  .refine(isOfOneKind, 'weaponAndArmour')
export type Belonging = z.output<typeof belongingSchema>

/** When something next strikes. `settle` sets it. */
const next = z.int().default(0)

const effect = z.strictObject({
  name: nameSchema.optional(),
  hazard: idSchema.optional(),
  damage: points,
  /** How many more times it strikes, unless it lasts until the GM ends it. */
  turns: turnCount.nullable().default(null),
  next,
})
export type Effect = z.output<typeof effect>

export const activities = ['resting', 'busy', 'running'] as const
export type Activity = (typeof activities)[number] | 'fighting'

export const insightOutcomes = ['aid', 'disaster'] as const
export const noteSchema = z.string().trim().min(1).max(500)
export const descriptionFields = {
  people: z.string().max(80).default(''),
  background: z.string().max(10_000).default(''),
}

/** A scene may simply list the spells. */
const knownSpells = z.preprocess(
  (value) => (Array.isArray(value) ? Object.fromEntries(value.map((id) => [id, true])) : value),
  z.record(idSchema, z.literal(true)),
)

/** SAN-12 */
export function maxMana({ characteristics }: { characteristics: Scores }): number {
  return 3 * characteristics.intelligence
}

export const characterSchema = z
  .strictObject({
    ...characterFields,
    ...descriptionFields,
    characteristics: scoresSchema,
    belongings: z.record(idSchema, belongingSchema).default({}),
    /** The belonging last fought with, or `unarmed`. By default, the strongest weapon. */
    inHand: idSchema.nullable().default(null),
    spells: knownSpells.default({}),
    /** The bonus in each of the GM's own skills. */
    skills: z.record(idSchema, z.int().min(-highestScore).max(highestScore)).default({}),
    /** SAN-21: points that the GM has granted, still to be spent. */
    experience: points.default(0),

    wounds: points.default(0),
    bruises: points.default(0),
    /** Full by default. */
    mana: points.optional(),
    exhausted: flag,
    /** SAN-30: dying, but looked after. */
    tended: flag,
    dead: flag,

    activity: z.enum([...activities, 'fighting']).default('resting'),
    /** When the activity began, or the rest was last broken. */
    since: z.int().nullable().default(null),
    /** The hours of this rest that have already done their good. */
    hoursRested: z.int().min(0).default(0),
    /** SAN-07: the turns spent without air so far. */
    airless: z
      .strictObject({ turns: z.int().min(0).default(0), next })
      .nullable()
      .default(null),
    effects: z.record(idSchema, effect).default({}),
    /** SAN-15: named by the GM, with no effect on any figure. */
    conditions: z.record(idSchema, z.strictObject({ name: nameSchema })).default({}),
    /** SAN-13 */
    insights: z.record(idSchema, z.strictObject({ outcome: z.enum(insightOutcomes), note: noteSchema })).default({}),
  })
  .transform((sheet) => ({ ...sheet, mana: sheet.mana ?? maxMana(sheet) }))
export type Character = z.output<typeof characterSchema>

/** A record's entries by id, since the order of its keys does not survive an undo. */
export function byId<T>(record: Record<string, T>): [id: string, value: T][] {
  return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))
}

/** Whether every player may read this character's figures. */
export function isOpen(character: Character): boolean {
  return !character.hidden && hasOpenFigures(character)
}
