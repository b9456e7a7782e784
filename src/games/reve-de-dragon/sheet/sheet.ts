import * as z from 'zod'
import { isRecord, recordOf } from '../../../engine/data.ts'
import { count, flag, int, text } from '../../../engine/rules/schemas.ts'
import { characterFields, idSchema, nameSchema } from '../../../engine/state.ts'
import { armourSchema, capacity, itemSchema, weaponSchema } from '../gear/belongings.ts'
import { settleItems } from '../gear/containers.ts'
import { dreamFields } from '../magic/state.ts'
import { DAY, ROUND, signs } from '../time/calendar.ts'
import {
  characteristics,
  creatureCharacteristics,
  derive,
  highestCreatureScore,
  scores,
  statedMaxima,
} from './characteristics.ts'
import { level, time } from './schemas.ts'
import { naturalAttacks, skillIds, skills } from './skills.ts'

export const woundGrades = ['light', 'serious', 'critical'] as const
export type WoundGrade = (typeof woundGrades)[number]

/** RDD-42 */
export const woundSlots: Record<WoundGrade, number> = { light: 5, serious: 2, critical: 1 }

export const locations = [
  'shin',
  'thigh',
  'belly',
  'chest',
  'forearm',
  'shoulder',
  'head',
  'face',
  'legs',
  'body',
] as const
export type Location = (typeof locations)[number]

/** When something falls due, or `null` while it does not run. */
const timer = time.nullable().default(null)

export const woundSchema = z.strictObject({
  grade: z.enum(woundGrades),
  location: z.enum(locations).nullable().default(null),
  /** Days since it was dealt or last dropped a grade. */
  age: count,
  /** Days since its last healing check. */
  waited: count,
  /** RDD-66: it was dealt after dawn, so the next dawn ends no full day. `null` until it is first scheduled. */
  partDay: z.boolean().nullable().default(null),
  /** The first-aid task, done or not. */
  aid: z.strictObject({ points: z.int().default(0), penalty: count, bandaged: flag, washed: flag }).prefault({}),
  firstAid: flag,
  fullCare: flag,
  /** Added to the difficulty of all care, after botched full care. */
  worsened: count,
  /** `null` until given in this period. */
  careBonus: level.nullable().default(null),
  herbBonus: level.nullable().default(null),
  bleedsAt: timer,
  /** When first aid stops holding a critical wound. */
  aidLapsesAt: timer,
})
export type Wound = z.output<typeof woundSchema>

function fitSlots(wounds: Record<string, Wound>): boolean {
  const all = Object.values(wounds)
  return woundGrades.every((each) => all.filter(({ grade }) => grade === each).length <= woundSlots[each])
}

export const taskSchema = z.strictObject({
  name: nameSchema,
  score: z.enum(scores),
  skill: idSchema.nullable().default(null),
  difficulty: level.default(0),
  /** In seconds. */
  period: z
    .int()
    .min(ROUND)
    .max(28 * DAY)
    .multipleOf(ROUND),
  fatigue: int(0, 100),
  target: z.int().min(1).max(1000),
  points: z.int().default(0),
  /** Seconds left of a period that was interrupted. */
  left: time.optional(),
})
export type Task = z.output<typeof taskSchema>

export const activities = ['rest', 'sleep', 'active', 'march', 'work', 'task'] as const
export const grounds = ['easy', 'awkward', 'hard', 'veryHard'] as const
export type Ground = (typeof grounds)[number]
/** RDD-65: full or half rations from the pack, meals that someone else provides, or nothing. */
export const diets = ['full', 'half', 'provided', 'fasting'] as const
export const paces = [4, 6, 8, 10, 12] as const

/** What a character does while time passes. */
export const routineFields = {
  activity: z.enum(activities),
  sleepsAtNight: z.boolean(),
  ground: z.enum(grounds),
  pace: z.literal(paces),
  /** Fatigue per hour of work. */
  effort: z.int().min(0).max(100),
  task: idSchema.nullable(),
  diet: z.enum(diets),
}
const idle = { activity: 'rest', sleepsAtNight: true, ground: 'easy', pace: 4, effort: 2, task: null, diet: 'full' }

/** RDD-57: filed under the id of its ailment. */
const affliction = z.strictObject({
  name: nameSchema.nullable().default(null),
  /** When its next check is due. */
  at: time,
  /** The bonus of a remedy taken since the last check. */
  dose: level.nullable().default(null),
  /** `null` until it has been diagnosed. */
  remedies: z.record(idSchema, level).nullable().default(null),
})
export type Affliction = z.output<typeof affliction>

/** Whatever rises with experience. */
export const abilities = [...characteristics, ...skillIds]
export type Ability = (typeof abilities)[number]

/** RDD-63: the derived characteristics whose experience has several places to go. */
export const sharedScores = ['melee', 'missile', 'throw'] as const

const rise = z.strictObject({
  at: time,
  ability: z.enum(abilities),
  value: level,
  cause: z.enum(['particular', 'hardened', 'stress', 'award']),
})
export type Cause = z.output<typeof rise>['cause']

export const ties = ['follower', 'mount'] as const

const body = {
  ...characterFields,
  /** Full, if left out. */
  life: z.int().min(-100).max(1000).optional(),
  endurance: z.int().min(0).max(1000).optional(),
  /** The maxima as last seen, so that changing a characteristic moves the current values along. */
  full: z.strictObject({ life: z.int(), endurance: z.int(), luck: z.int() }).optional(),
  wounds: z.record(idSchema, woundSchema).refine(fitSlots, 'tooManyWounds').default({}),
  dead: flag,
  prone: flag,
  restrained: flag,
  /** RDD-76: someone has a hold of 2 points on them. */
  held: flag,
  /** RDD-75. The entity names its `host`, so that this sheet tells nothing of it. */
  possessed: flag,
  blind: flag,
  /** The GM's call, for the current round. */
  surprise: z.enum(['none', 'half', 'total']).default('none'),
  stunnedUntil: time.default(0),
  /** Half-surprised by a fumble, or by running away. */
  shakenUntil: time.default(0),
  asleep: z
    .strictObject({ why: z.enum(['night', 'chosen', 'exhausted', 'dreamless', 'potion']), since: time })
    .nullable()
    .default(null),
  /** A disease or a poison that the GM plays by hand is at work, so life does not come back. */
  ailing: flag,
  ailments: z.record(idSchema, affliction).default({}),
  /** The bonus to the next life recovery check. */
  decoction: level.nullable().default(null),
  /** The GM's own, on every check that takes the condition. */
  modifiers: z.record(idSchema, z.strictObject({ name: nameSchema, value: level })).default({}),
  items: z.record(idSchema, itemSchema).default({}),
  /** RDD-77: by the id of each character who is linked to them. */
  retinue: z.record(idSchema, z.enum(ties)).optional(),
  tasks: z.record(idSchema, taskSchema).default({}),
  routine: z.preprocess(
    (given) => (isRecord(given) ? { ...idle, ...given } : (given ?? idle)),
    z.strictObject(routineFields),
  ),
  timers: z
    .strictObject({
      ...recordOf(['rest', 'sleep', 'toil', 'bed', 'task', 'wake'] as const, () => timer),
      lifeRoll: z.strictObject({ at: time, interval: time }).nullable().default(null),
    })
    .prefault({}),
}

const person = z.strictObject({
  kind: z.literal('person'),
  ...body,
  characteristics: z.strictObject(recordOf(characteristics, () => int(0, 20, 10))).prefault({}),
  skills: z.strictObject(recordOf(skillIds, (id) => int(skills[id].base, 50, skills[id].base))).prefault({}),
  /** Those of the campaign's list. One with no level is at its base. */
  ownSkills: z
    .record(idSchema, z.strictObject({ level: level.optional(), xp: count, archetype: level.default(0) }))
    .default({}),
  xp: z.partialRecord(z.enum(abilities), z.int().min(0).max(1e9)).default({}),
  unassignedXp: z.partialRecord(z.enum(sharedScores), z.int().min(0).max(1e9)).default({}),
  /** What has risen, and why. */
  growth: z.record(idSchema, rise).default({}),
  archetype: z.partialRecord(z.enum(skillIds), level).default({}),
  fatigue: count,
  luckPoints: z.int().min(0).max(20).optional(),
  luckSpentToday: flag,
  destiny: count,
  morale: int(-3, 3),
  exaltation: count,
  dissolution: count,
  stress: count,
  freeXp: count,
  /** The penalty that it adds to the condition. */
  drunkenness: int(-7, 0),
  /** RDD-65: no longer sober, if only at the first step, which has no penalty. */
  tipsy: flag,
  /** Since the last step. */
  drinks: count,
  /** Endurance that hunger and thirst keep from coming back. */
  privation: count,
  /** RDD-80: what they have had since dawn, in points of food and half-measures of water. */
  eaten: z.partialRecord(z.enum(['food', 'water']), z.number().min(0)).optional(),
  highDreamer: flag,
  ...dreamFields,
  dreamPoints: z.int().min(0).max(1000).optional(),
  dreamThreshold: z.int().min(0).max(1000).optional(),
  naturalProtection: int(0, 50),
  birthHour: z.enum(signs).default('ship'),
  /** What astrology has told them of each day's number, right or wrong. */
  readings: z.record(z.string().regex(/^\d+$/), z.int().min(1).max(12)).default({}),
  age: text,
  height: text,
  weight: text,
  beauty: int(1, 20, 10),
  handedness: z.enum(['right', 'left', 'both']).default('right'),
  weapons: z.record(idSchema, weaponSchema).default({}),
  /** The ids of the weapons held. `both` is a two-handed grip on the main one. */
  hands: z
    .strictObject({ main: idSchema.nullable().default(null), off: idSchema.nullable().default(null), both: flag })
    .optional(),
  armour: armourSchema.nullable().default(null),
  /** Carried, not worn. */
  spareArmour: z.record(idSchema, armourSchema).default({}),
  /** RDD-53: their shirt has gone into bandages. */
  shirtTorn: flag,
})

export const creatureSkill = z.strictObject({
  kind: z
    .enum([...skillIds, ...naturalAttacks, 'possession'])
    .nullable()
    .default(null)
    .meta({ words: 'skill' }),
  name: nameSchema.nullable().default(null),
  score: z.int().min(0).max(50),
  level,
  /** Before +dom. `null` for a skill that is no attack. */
  damage: level.nullable().default(null),
  parries: flag,
})
export type CreatureSkill = z.output<typeof creatureSkill>

export const natures = ['beast', 'incarnate', 'disembodied'] as const

/** RDD-67. An entity is a creature of another nature, which uses only its Size and its Dream. */
const creature = z.strictObject({
  kind: z.literal('creature'),
  ...body,
  nature: z.enum(natures).default('beast'),
  /** An entity's, if not the one that its Dream gives. */
  level: level.nullable().default(null),
  /** RDD-75: whom an entity possesses. */
  host: idSchema.nullable().default(null),
  /** Those who may harm an entity. */
  attuned: z.record(idSchema, z.boolean()).default({}),
  characteristics: z
    .strictObject(recordOf(creatureCharacteristics, () => int(0, highestCreatureScore, 10)))
    .prefault({}),
  maxLife: int(1, 1000, 10),
  maxEndurance: int(1, 1000, 20),
  damageBonus: level.default(0),
  naturalProtection: int(-50, 50),
  speed: text,
  /** RDD-77. A creature that states none is never overloaded. */
  loadLimit: capacity.optional(),
  skills: z.record(idSchema, creatureSkill).default({}),
})

type Filled<T, K extends keyof T> = T & { [P in K]-?: NonNullable<T[P]> }
type Vitals = 'life' | 'endurance' | 'full'

export type Person = Filled<z.output<typeof person>, Vitals | 'luckPoints' | 'dreamPoints' | 'dreamThreshold' | 'hands'>
export type Creature = Filled<z.output<typeof creature>, Vitals>
export type Character = Person | Creature

/** The first weapon in one hand and, if that leaves one free, the first shield in the other. */
function defaultHands(weapons: Person['weapons']): Person['hands'] {
  const all = Object.entries(weapons)
  const [main = null, weapon] = all.find(([, { group }]) => group !== 'shield') ?? []
  const both = weapon?.oneHand === null && weapon.twoHands !== null
  return { main, off: both ? null : (all.find(([, { group }]) => group === 'shield')?.[0] ?? null), both }
}

function filled(sheet: z.output<typeof person> | z.output<typeof creature>): Character {
  settleItems(sheet.items)
  if (sheet.kind === 'creature') {
    const full = { ...statedMaxima(sheet), luck: 0 }
    const { life = full.life, endurance = full.endurance } = sheet
    return { ...sheet, full: sheet.full ?? full, life, endurance }
  }
  const { life, endurance } = derive(sheet.characteristics)
  const { luck, dream } = sheet.characteristics
  return {
    ...sheet,
    full: sheet.full ?? { life, endurance, luck },
    life: sheet.life ?? life,
    endurance: sheet.endurance ?? endurance,
    luckPoints: sheet.luckPoints ?? luck,
    dreamPoints: sheet.dreamPoints ?? dream,
    dreamThreshold: sheet.dreamThreshold ?? dream,
    hands: sheet.hands ?? defaultHands(sheet.weapons),
  }
}

export const characterSchema: z.ZodType<Character> = z.preprocess(
  (given) => (isRecord(given) ? { kind: 'person', ...given } : given),
  z.discriminatedUnion('kind', [person, creature]).transform(filled),
)
