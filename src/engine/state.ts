import * as z from 'zod'

export type Id = string

/** Text that is safe as the key of a record: every object already answers to `constructor` and its like. */
export const keySchema = z.string().refine((key) => !(key in Object.prototype), 'reserved')
export const idSchema = keySchema.refine((id) => /^[A-Za-z0-9][\w-]{0,39}$/.test(id), 'id')
export const nameSchema = z.string().trim().min(1).max(80)

/** Several characters, each named once. */
export const partySchema = z
  .array(idSchema)
  .min(1)
  .max(200)
  .transform((ids) => [...new Set(ids)])

/** A neutral is neither of the party nor against it: a mayor, an innkeeper. */
export const roles = ['player', 'ally', 'foe', 'neutral'] as const
export type Role = (typeof roles)[number]

export const taglineSchema = z.string().trim().max(300)

export const maxCoins = 1e9

/** What the GM's own rules have put on a sheet. */
const houseSchema = z.strictObject({
  counters: z.record(idSchema, z.int()).default({}),
  conditions: z
    .record(
      idSchema,
      z.strictObject({
        name: nameSchema,
        value: z.int().min(-100).max(100),
        /** The kinds of roll that it bears on; all of them, if none is named. */
        on: z.array(z.string().max(60)).max(50).default([]),
        until: z.int().nullable().default(null),
      }),
    )
    .default({}),
})

/** The fields that every game's character has. */
export const characterFields = {
  id: idSchema,
  name: nameSchema,
  role: z.enum(roles).default('player'),
  /** Players do not know that this character exists. */
  hidden: z.boolean().default(false),
  /** Players may read the figures of this foe or neutral. */
  revealed: z.boolean().default(false),
  /** What anyone who meets them can tell, in a line. */
  tagline: taglineSchema.optional(),
  /** Nobody has given them figures yet: the sheet holds the game's defaults. */
  figureless: z.literal(true).optional(),
  /** In the game's smallest coin. */
  purse: z.int().min(0).max(maxCoins).optional(),
  house: houseSchema.optional(),
}

export interface Character {
  id: Id
  name: string
  role: Role
  hidden: boolean
  revealed: boolean
  tagline?: string | undefined
  figureless?: true | undefined
  purse?: number | undefined
  house?: z.output<typeof houseSchema> | undefined
}

export interface Fight {
  id: Id
  fighters: Record<Id, { id: Id; side: string }>
}

export interface Clock {
  /** Seconds since the start of the game's calendar. */
  now: number
  /** Where an advance that has halted was going. */
  destination: number | null
  /** By how much the GM has moved the date in all, without letting time pass. */
  shifted?: number
}

/** `who` is the character that the event is about, `target` the other party. */
export interface GameEvent {
  type: string
  who?: Id | null
  target?: Id | null
  rule?: string
}

export type SettingValue = boolean | number | string

/** The types that a game plugs into the engine. */
export interface GameTypes {
  character: Character
  fight: Fight
  /** What is true for everyone: stars, weather. */
  world: object
  settings: Record<string, SettingValue>
  event: GameEvent
}

const collator = new Intl.Collator('fr', { numeric: true })

/** The one order of characters. An order of entry would leave gaps where the hidden ones are. */
export function byName(a: Pick<Character, 'id' | 'name'>, b: Pick<Character, 'id' | 'name'>): number {
  return collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1)
}
