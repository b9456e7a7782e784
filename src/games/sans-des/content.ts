import * as z from 'zod'
import { contentList } from '../../engine/rules/content.ts'
import { entriesOf, flag, int, name, price } from '../../engine/rules/schemas.ts'
import { characteristics } from './sheet/characteristics.ts'

const bonus = int(-30, 100)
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

export const weapons = contentList({
  kind: 'weapon',
  rule: 'SAN-25',
  standIn: true,
  schema: weapon,
  entries: entriesOf(weapon, {
    unarmed: { bonus: 2, lethal: false, natural: true },
    club: { bonus: 4, weight: 1, lethal: false },
    dagger: { bonus: 3, weight: 0.5 },
    oneHanded: { bonus: 5, weight: 2 },
    twoHanded: { bonus: 6, weight: 4, allowsShield: false },
    thrownObject: { use: 'ranged', bonus: 2, weight: 0.5, lethal: false },
    throwing: { use: 'ranged', bonus: 3, weight: 0.5 },
    bow: { use: 'ranged', bonus: 5, weight: 1, allowsShield: false },
    crossbow: { use: 'ranged', bonus: 8, weight: 4, allowsShield: false, mostAttacks: 1 },
    fangs: { bonus: 3, natural: true },
  }),
})

const armour = z.strictObject({ name, bonus, weight: kilograms.default(0), shield: flag, price })
export type Armour = z.output<typeof armour>

export const armours = contentList({
  kind: 'armour',
  rule: 'SAN-25',
  standIn: true,
  schema: armour,
  entries: entriesOf(armour, {
    leather: { bonus: 1, weight: 5 },
    mail: { bonus: 2, weight: 12 },
    plate: { bonus: 4, weight: 25 },
    shield: { bonus: 1, weight: 4, shield: true },
  }),
})

const ware = z.strictObject({ name, weight: kilograms.default(0), price })
export type EverydayGood = z.output<typeof ware>

/** The game names no goods and no coin. What walks by itself, or is used on the spot, weighs nothing. */
export const everydayGoods = contentList({
  kind: 'ware',
  rule: 'SAN-02',
  standIn: true,
  schema: ware,
  entries: entriesOf(ware, {
    meal: { price: 1 },
    bed: { price: 2 },
    rations: { price: 1, weight: 1 },
    waterskin: { price: 2, weight: 2 },
    brandy: { price: 3, weight: 0.5 },
    torch: { price: 1, weight: 0.5 },
    lantern: { price: 5, weight: 1 },
    tinderbox: { price: 2, weight: 0.1 },
    rope: { price: 3, weight: 2 },
    grapnel: { price: 5, weight: 1.5 },
    ladder: { price: 4, weight: 10 },
    spade: { price: 4, weight: 2 },
    crowbar: { price: 5, weight: 2.5 },
    lockpicks: { price: 15, weight: 0.2 },
    blanket: { price: 3, weight: 2 },
    cloak: { price: 7, weight: 2.5 },
    finery: { price: 40, weight: 2 },
    tent: { price: 12, weight: 8 },
    cookingPot: { price: 3, weight: 2 },
    bandages: { price: 2, weight: 0.2 },
    writing: { price: 3, weight: 0.3 },
    map: { price: 10, weight: 0.1 },
    mirror: { price: 8, weight: 0.2 },
    fiddle: { price: 20, weight: 1.5 },
    mule: { price: 50 },
    horse: { price: 120 },
  }),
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

export const spells = contentList({
  kind: 'spell',
  learnt: { path: ['spells'], as: true },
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
    frost: { kind: 'damage', cost: 4, power: 14 },
    sleep: { kind: 'morale' },
    mending: { kind: 'other', difficulty: 10 },
    featherweight: { kind: 'other', difficulty: 14 },
    farVoice: { kind: 'other', difficulty: 12 },
    borrowedFace: { kind: 'other', difficulty: 16 },
  },
})

const hazard = z.strictObject({ name, damage: points.default(10), turns: turnCount.optional() })

export const hazards = contentList({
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

/** Only the low wall is the author's. */
export const difficulties = contentList({
  kind: 'difficulty',
  inForce: true,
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

/** The game has none. Each of the GM's own adds a character's bonus in it to a test of its characteristic. */
export const skills = contentList({
  kind: 'skill',
  rule: 'SAN-04',
  schema: skill,
  entries: {},
})
