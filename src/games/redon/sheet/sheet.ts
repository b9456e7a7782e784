import * as z from 'zod'
import { isRecord, own, recordOf } from '../../../engine/data.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { count, entryLink, flag, int, text } from '../../../engine/rules/schemas.ts'
import { characterFields, idSchema, nameSchema } from '../../../engine/state.ts'
import { armours, missiles, shields, sizes, weapons } from '../content/arms.ts'
import { highestQuality, qualities } from './qualities.ts'

export const highestLevel = 21

const time = z.int().nullable().default(null)
const maybeId = idSchema.nullable().default(null)
const ids = z.array(idSchema).max(300).default([])

export const gearLists = { weapon: weapons, missile: missiles, armour: armours, shield: shields }
export const gearKinds = ['weapon', 'missile', 'armour', 'shield'] as const

/** `sword` is short for `{ kind: weapon, type: sword }`. The GM's own types need their kind. */
function spelledOut(given: unknown): unknown {
  const written = typeof given === 'string' ? { type: given } : given
  if (!isRecord(written) || typeof written.type !== 'string') return written
  const { type } = written
  return { kind: gearKinds.find((kind) => own<unknown>(gearLists[kind].entries, type)), ...written }
}

/** What a belonging is, whoever has it. */
export const thingSchema = z.strictObject({
  kind: z.enum([...gearKinds, 'item']).default('item'),
  type: maybeId,
  name: nameSchema.optional(),
  /** RED-28, RED-29: added to impact, or to protection. */
  magic: int(0, 20),
  /** RED-32: how many times it has been damaged. */
  wear: int(0, 100),
  broken: flag,
  entry: entryLink,
})
export type Thing = z.output<typeof thingSchema>

export const belongingSchema = thingSchema
  .extend({
    count: int(0, 1_000_000, 1),
    dropped: flag,
    /** RED-45: the rounds of work before it shoots again. */
    reloading: count,
  })
  .refine(
    ({ kind, type, name, entry }) => (kind === 'item' ? type === null && (name ?? entry) !== undefined : type !== null),
    'belonging',
  )
export type Belonging = z.output<typeof belongingSchema>

export const conditions = [
  'surprised',
  'stunned',
  'knockedOut',
  'paralysed',
  'prone',
  'held',
  'netted',
  'checked',
  'invisible',
  'avertingGaze',
  'drugged',
  'sunstroke',
  'hypothermia',
  'thirsty',
  'starving',
  'suffocating',
  'spent',
  'sprinting',
  'winded',
  'limping',
] as const
export type Condition = (typeof conditions)[number]

export const causes = ['heat', 'cold', 'thirst', 'hunger', 'other'] as const
export type Cause = (typeof causes)[number]

export const ordeals = ['breath', 'heat', 'cold', 'effort', 'thirst', 'hunger'] as const
export type Ordeal = (typeof ordeals)[number]

export const activities = ['sleep', 'rest', 'stroll', 'march', 'brisk', 'effort'] as const
export type Activity = (typeof activities)[number]

export const woundKinds = ['strain', 'sprain', 'fracture', 'severedLimb', 'headTrauma'] as const
export type WoundKind = (typeof woundKinds)[number]
export const limbs = ['favouredArm', 'otherArm', 'rightLeg', 'leftLeg'] as const
export type Limb = (typeof limbs)[number]

export const woundSchema = z.strictObject({
  kind: z.enum(woundKinds),
  location: z.enum([...limbs, 'head']),
  /** The most first-aid checks that one same healer has passed on it. */
  checks: count,
  triedAt: time,
  balsamon: flag,
  coma: flag,
  bleedsAt: time,
  killsAt: time,
  healsAt: time,
  /** RED-81: the seconds of full rest that the cure still needs, and their end while he does rest. */
  restLeft: time,
  mendsAt: time,
})
export type Wound = z.output<typeof woundSchema>

export const modifierScopes = ['checks', 'attack', 'parry', ...qualities] as const

const sheet = z.strictObject({
  ...characterFields,
  race: maybeId,
  profession: maybeId,
  sex: text,
  age: text,
  alignment: text,
  level: int(1, highestLevel),
  experience: int(0, 1e9),
  qualities: z.strictObject(recordOf(qualities, () => int(1, highestQuality, 10))).prefault({}),
  heightCm: int(1, 10_000, 170),
  weightKg: z.number().positive().max(1e6).default(70),
  /** As a target. Like the save and the cadence table, it follows the rules while `null`. */
  size: z.enum(sizes).nullable().default(null),
  baseLife: int(1, 10_000, 30),
  life: z.int().min(-100_000).max(10_000).optional(),
  temporaryDamage: z.strictObject(recordOf(causes, () => count)).prefault({}),
  attack: int(1, 50, 10),
  parry: int(1, 50, 8),
  save: z.int().min(1).max(50).nullable().default(null),
  cadenceTable: z.int().min(0).max(3).nullable().default(null),
  favouredHand: z.enum(['right', 'left']).default('right'),
  ambidexterity: z.enum(['no', 'yes', 'pure']).default('no'),
  skills: z
    .record(
      idSchema,
      z.preprocess(
        (given) => (typeof given === 'number' ? { degree: given } : given),
        z.strictObject({ degree: int(1, 5), professional: flag, subject: text }),
      ),
    )
    .default({}),
  training: z
    .strictObject({ fencer: flag, sumorian: flag, kunTo: flag, moves: ids, sequences: ids, specialities: ids })
    .prefault({}),
  spells: ids,

  belongings: z.record(idSchema, z.preprocess(spelledOut, belongingSchema)).default({}),
  /** The ids of what is held and worn. `both` is a two-handed grip on the main weapon. */
  equipped: z.strictObject({ main: maybeId, off: maybeId, shield: maybeId, armour: maybeId, both: flag }).optional(),
  helmet: flag,
  naturalProtection: int(0, 50),
  karma: count,
  astralEnergy: count,

  dead: flag,
  unconscious: flag,
  /** RED-92 */
  diesAt: time,
  stable: flag,
  conditions: z.partialRecord(z.enum(conditions), z.strictObject({ until: time })).default({}),
  wounds: z.record(idSchema, woundSchema).default({}),
  arrows: z.record(idSchema, z.strictObject({ barbed: flag })).default({}),
  afflictions: z.record(idSchema, z.strictObject({ at: z.int() })).default({}),
  scars: count,
  /** The GM's own. */
  modifiers: z
    .record(
      idSchema,
      z.strictObject({ name: nameSchema, value: int(-30, 30), on: z.enum(modifierScopes).default('checks') }),
    )
    .default({}),
  /** The first-aid checks that he has passed on others' wounds, or his own, by wound. */
  tending: z.record(idSchema, count).default({}),
  /** How often each skill with a daily limit has been used on him that day. */
  daily: z.strictObject({ day: z.int().default(0), uses: z.record(idSchema, count).default({}) }).prefault({}),
  sprints: count,

  /** What he does, and what he has, while time passes. */
  routine: z
    .strictObject({
      activity: z.enum(activities).default('rest'),
      sleepsAtNight: z.boolean().default(true),
      /** From heat, cold and sun. A foe is, unless told otherwise. */
      sheltered: z.boolean().optional(),
      warmClothing: flag,
      airless: flag,
      /** When he last drinks and last eats; `null` with supplies to spare. */
      waterUntil: time,
      foodUntil: time,
    })
    .prefault({}),
  /** Each series of cumulative checks under way: when its current period began, and the checks made so far. */
  ordeals: z.partialRecord(z.enum(ordeals), z.strictObject({ since: z.int(), checks: count })).default({}),
  timers: z
    .strictObject({
      asleepSince: time,
      restedAt: time,
      regeneratedAt: time,
      breatherAt: time,
      ...recordOf(causes, () => time),
    })
    .prefault({}),
})

type Sheet = z.output<typeof sheet>
export type Equipped = NonNullable<Sheet['equipped']>
export type Character = Sheet & { life: number; equipped: Equipped; routine: { sheltered: boolean } }

/** The first weapon in hand, the first shield on the arm, the first armour on the back. */
function firstOfEach(belongings: Sheet['belongings']): Equipped {
  const first = (...kinds: Belonging['kind'][]): string | null =>
    Object.entries(belongings).find(([, { kind }]) => kinds.includes(kind))?.[0] ?? null
  return { main: first('weapon', 'missile'), off: null, shield: first('shield'), armour: first('armour'), both: false }
}

export const characterSchema: z.ZodType<Character> = sheet.transform((given) => ({
  ...given,
  life: given.life ?? given.baseLife,
  equipped: given.equipped ?? firstOfEach(given.belongings),
  routine: { ...given.routine, sheltered: given.routine.sheltered ?? !inParty(given) },
}))

export function isEmpty(record: object): boolean {
  return Object.keys(record).length === 0
}

export function temporaryTotal({ temporaryDamage }: Character): number {
  const { heat, cold, thirst, hunger, other } = temporaryDamage
  return heat + cold + thirst + hunger + other
}

/** What it takes to bring someone down (RED-69, RED-92). */
export function lifeLeft(character: Character): number {
  return character.life - temporaryTotal(character)
}
