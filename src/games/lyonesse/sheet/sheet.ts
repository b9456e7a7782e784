import * as z from 'zod'
import { isRecord } from '../../../engine/data.ts'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import { count, entryLink, flag, int } from '../../../engine/rules/schemas.ts'
import { characterFields, idSchema } from '../../../engine/state.ts'
import { ladder } from './ladder.ts'

const time = z.int()
const timeOrNull = time.nullable().default(null)
const text = z.string().trim().max(200).default('')
const entry = idSchema.nullable().default(null)

export const backgrounds = ['low', 'middle', 'high'] as const
export type Background = (typeof backgrounds)[number]

export const statuses = ['active', 'outOfAction', 'unconscious', 'dead'] as const
export type Status = (typeof statuses)[number]

export const causes = ['blow', 'shot', 'fire', 'fall', 'poison', 'other'] as const
export type Cause = (typeof causes)[number]

export const fireExtents = ['halfLimb', 'limb', 'body'] as const
export type FireExtent = (typeof fireExtents)[number]

export const maxRating = 5
export const maxMissiles = 20

/** A file may write a rank as its die. */
const rank = z.preprocess((given, context) => {
  if (typeof given !== 'string') return given
  const found = (ladder as readonly string[]).indexOf(given)
  if (found < 0) context.addIssue({ code: 'invalid_value', values: [...ladder] })
  return found
}, z.int().min(0).max(8))

/** `sword: d10` is short for `sword: { rank: 5, ticks: 0 }`. */
const aptitude = z.preprocess(
  (given) => (isRecord(given) ? given : { rank: given }),
  z.strictObject({ rank: rank.default(1), ticks: count }),
)

/** `kind` is an entry of the trades, which gives its tags; `name` is the character's own word for it. */
export const tradeSchema = z.strictObject({ kind: entry, name: z.string().max(200).default('') }).prefault({})

export const equipmentFields = {
  main: entry,
  off: entry,
  armour: entry,
  missiles: z.array(idSchema).max(maxMissiles).default([]),
}

const magic = z.strictObject({
  level: int(1, 1000),
  ticks: count,
  /** The known spells. One that is being memorised is ready at `readyAt`. */
  spells: z.record(idSchema, z.strictObject({ memorised: flag, readyAt: timeOrNull })).default({}),
})
export type Magic = z.output<typeof magic>

const healing = z.strictObject({ days: z.int().min(1), endsAt: time, careTried: flag })
const fire = z.strictObject({ extent: z.enum(fireExtents), tests: count, at: time })
const poison = z.strictObject({ left: z.int().min(1).max(100), interval: z.int().min(60), at: time })
const breath = z.strictObject({
  underWater: z.boolean(),
  /** No air is within reach. */
  trapped: z.boolean(),
  stage: z.enum(['holding', 'gasping', 'unconscious']),
  tests: count,
  at: time,
})
export type Breath = z.output<typeof breath>

const listed = idSchema.optional().meta({ opaque: true })

/** An entry of one of the lists of arms, or anything else by its name. */
export const thingSchema = z.strictObject({
  name: text,
  weapon: listed,
  armour: listed,
  missile: listed,
  entry: entryLink,
})
export type Thing = z.output<typeof thingSchema>

export const belongingSchema = thingSchema.extend({ count: int(0, 1_000_000, 1) })

export const woundSchema = z.strictObject({
  value: z.int().min(1).max(10_000_000),
  cause: z.enum(causes).default('other').meta({ words: 'cause' }),
  at: timeOrNull,
})

export const afterEffectSchema = z.strictObject({
  kind: entry,
  text,
  aptitude: entry.meta({ among: 'aptitude' }),
  penalty: int(0, 3),
})

const sheet = z.strictObject({
  ...characterFields,
  nationality: entry,
  background: z.enum(backgrounds).default('middle'),
  trade: tradeSchema,
  age: int(1, 1_000_000, 25),
  ageless: flag,
  /** The next one, on the campaign's clock. */
  birthday: timeOrNull,
  /** LYO-10: newly created, and yet to go through the ageing steps already passed. */
  ageingOwed: flag,

  /** What is left out is at the rank that everyone has (LYO-02). */
  aptitudes: z.record(idSchema, aptitude).default({}),
  resources: z.record(idSchema, z.int().min(0).max(maxRating)).default({}),
  /** Full, if left out. */
  pool: z.int().min(0).max(10_000).optional(),
  /** LYO-15 */
  study: z.strictObject({ aptitude: idSchema, master: entry, masterRank: rank, endsAt: time }).nullable().default(null),
  magic: magic.nullable().default(null),

  equipment: z.strictObject(equipmentFields).prefault({}),
  /** LYO-28: the hands whose weapon was knocked away. */
  disarmed: z.strictObject({ main: flag, off: flag }).prefault({}),
  belongings: z.record(idSchema, belongingSchema).default({}),

  status: z.enum(statuses).default('active'),
  outUntil: timeOrNull,
  wounds: z.record(idSchema, woundSchema).default({}),
  /** Nothing until the fight or the hazard is over (LYO-36). */
  healing: healing.nullable().default(null),
  /** LYO-37: the last moment at which care can ward off after-effects. */
  afterEffectsPending: timeOrNull,
  /** LYO-39: those that the GM has yet to describe. */
  afterEffectsOwed: z.int().min(0).default(0),
  afterEffects: z.record(idSchema, afterEffectSchema).default({}),

  // Hazards under way, each with the time of its next test.
  fire: fire.nullable().default(null),
  breath: breath.nullable().default(null),
  poisons: z.record(idSchema, poison).default({}),
})

export type Character = Omit<z.output<typeof sheet>, 'pool'> & { pool: number }

/** LYO-07 */
export function poolMax({ resources }: Pick<Character, 'resources'>): number {
  return Object.values(resources).reduce((total, rating) => total + rating, 0)
}

export const characterSchema: z.ZodType<Character> = sheet.transform((given) => ({
  ...given,
  pool: given.pool ?? poolMax(given),
}))

export function woundCount({ wounds }: Character): number {
  return Object.keys(wounds).length
}

export function inFullHealth(character: Character): boolean {
  return character.status === 'active' && woundCount(character) === 0
}

/** Here the size of a die is itself a figure, so players are shown none of the dice of someone whose sheet is secret. */
export function isVeiled(character: Character): boolean {
  return character.hidden || !hasOpenFigures(character)
}
