import * as z from 'zod'
import { type ContentList, contentList } from '../../engine/rules/content.ts'
import { flag, name, price } from '../../engine/rules/schemas.ts'
import { characteristics } from './sheet/characteristics.ts'

const bonus = z.int().min(-30).max(100).default(0)
export const kilograms = z.number().min(0).max(10_000)
export const maxPoints = 1000
export const points = z.int().min(0).max(maxPoints)
export const turnCount = z.int().min(1).max(1000)

const weapon = z.strictObject({
  name,
  use: z.enum(['melee', 'ranged']).default('melee').meta({ words: 'use' }),
  bonus,
  lethal: z.boolean().default(true),
  weight: kilograms.default(0),
  allowsShield: z.boolean().default(true),
  mostAttacks: z.int().min(1).max(10).optional(),
  /** Part of a body: it is neither bought nor taken. */
  natural: flag,
  price,
})
export type Weapon = z.output<typeof weapon>

const melee = { use: 'melee', lethal: true, allowsShield: true, natural: false } as const
const ranged = { ...melee, use: 'ranged' } as const

export const weapons: ContentList<Weapon> = contentList<Weapon>({
  kind: 'weapon',
  rule: 'SAN-25',
  standIn: true,
  schema: weapon,
  entries: {
    unarmed: { ...melee, bonus: 2, weight: 0, lethal: false, natural: true },
    club: { ...melee, bonus: 4, weight: 1, lethal: false },
    dagger: { ...melee, bonus: 3, weight: 0.5 },
    oneHanded: { ...melee, bonus: 5, weight: 2 },
    twoHanded: { ...melee, bonus: 6, weight: 4, allowsShield: false },
    thrownObject: { ...ranged, bonus: 2, weight: 0.5, lethal: false },
    throwing: { ...ranged, bonus: 3, weight: 0.5 },
    bow: { ...ranged, bonus: 5, weight: 1, allowsShield: false },
    crossbow: { ...ranged, bonus: 8, weight: 4, allowsShield: false, mostAttacks: 1 },
    fangs: { ...melee, bonus: 3, weight: 0, natural: true },
  },
})

const armour = z.strictObject({ name, bonus, weight: kilograms.default(0), shield: flag, price })
export type Armour = z.output<typeof armour>

export const armours: ContentList<Armour> = contentList<Armour>({
  kind: 'armour',
  rule: 'SAN-25',
  standIn: true,
  schema: armour,
  entries: {
    leather: { bonus: 1, weight: 5, shield: false },
    mail: { bonus: 2, weight: 12, shield: false },
    plate: { bonus: 4, weight: 25, shield: false },
    shield: { bonus: 1, weight: 4, shield: true },
  },
})

const spell = z.strictObject({
  name,
  kind: z.enum(['damage', 'healing', 'morale', 'other']).default('damage').meta({ words: 'spellKind' }),
  cost: points.min(1).optional(),
  power: points.optional(),
  difficulty: points.optional(),
  text: z.string().max(2000).optional(),
})
export type Spell = z.output<typeof spell>

export const spells: ContentList<Spell> = contentList<Spell>({
  kind: 'spell',
  rule: 'SAN-26',
  standIn: true,
  schema: spell,
  entries: {
    fireball: { kind: 'damage' },
    spark: { kind: 'damage', cost: 1 },
    healing: { kind: 'healing' },
    fear: { kind: 'morale' },
    light: { kind: 'other', cost: 1, difficulty: 1 },
    unlock: { kind: 'other' },
  },
})

const hazard = z.strictObject({ name, damage: points.default(10), turns: turnCount.optional() })
type Hazard = z.output<typeof hazard>

export const hazards: ContentList<Hazard> = contentList<Hazard>({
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
type Difficulty = z.output<typeof difficulty>

/** Only the low wall is the author's. */
export const difficulties: ContentList<Difficulty> = contentList<Difficulty>({
  kind: 'difficulty',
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
type Skill = z.output<typeof skill>

/** The game has none. Each of the GM's own adds a character's bonus in it to a test of its characteristic. */
export const skills: ContentList<Skill> = contentList<Skill>({
  kind: 'skill',
  rule: 'SAN-04',
  schema: skill,
  entries: {},
})
