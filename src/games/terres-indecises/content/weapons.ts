import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, flag, int } from '../../../engine/rules/schemas.ts'
import { type DamageType, damageSchema } from './armour.ts'
import { name, price, text } from './fields.ts'

export const modeSchema = z.enum(['melee', 'ranged']).meta({ words: 'mode' })
export type Mode = z.output<typeof modeSchema>

/** IND-28, IND-30 */
export const classSteps = { unarmed: -1, light: 0, heavy: 1 } as const
export type WeaponClass = keyof typeof classSteps

const profile = z.strictObject({
  mode: modeSchema.default('melee'),
  class: z.enum(['unarmed', 'light', 'heavy']).default('light').meta({ words: 'class' }),
  damage: z.array(damageSchema).min(1).max(4).default(['slashing']),
  /** The most shots that such a weapon can be made to hold; 0 if it needs no loading. */
  shots: int(0, 20),
  /** In metres. */
  range: int(0, 10_000),
})
export type Profile = z.output<typeof profile>

const power = z.strictObject({
  effect: z.enum(['extraAction', 'extraStep', 'narrated']).default('extraStep').meta({ words: 'effect' }),
  amount: int(1, 10, 1),
  usesPerDay: int(1, 100, 3),
  turns: int(1, 1000, 10),
})
export type Power = z.output<typeof power>

const weapon = z.strictObject({
  name,
  text,
  price,
  profiles: z
    .array(profile)
    .min(1)
    .max(4)
    .default([profile.parse({})]),
  /** Fangs or claws: they parry nothing, and cannot be picked at creation. */
  natural: flag,
  legendary: flag,
  /** The least Puissance that its bearer has. */
  might: int(0, 20),
  powers: z.array(power).max(5).default([]),
})
export type WeaponKind = z.output<typeof weapon>

const melee = (weight: WeaponClass, ...damage: DamageType[]): Profile => profile.parse({ class: weight, damage })
const ranged = (weight: WeaponClass, shots: number, range: number): Profile =>
  profile.parse({ mode: 'ranged', class: weight, damage: ['piercing'], shots, range })
const made = (...profiles: Profile[]): { profiles: Profile[] } => ({ profiles })

const blade = melee('light', 'slashing')
const greatBlade = melee('heavy', 'slashing')
const point = melee('light', 'piercing')
const pistol = ranged('light', 3, 50)
const musket = ranged('heavy', 2, 100)
const blunderbuss = ranged('heavy', 2, 10)

export const weapons = contentList({
  kind: 'weapon',
  namedIn: ['kind'],
  rule: 'IND-28',
  schema: weapon,
  entries: entriesOf(weapon, {
    // IND-28
    cosh: made(melee('unarmed', 'blunt')),
    dagger: made(point),
    rapier: made(point),
    sword: made(blade),
    mace: made(melee('light', 'blunt')),
    axe: made(blade),
    machete: made(blade),
    spear: made(point),
    whip: made(blade),
    greatSword: made(greatBlade),
    greatMace: made(melee('heavy', 'blunt')),
    greatAxe: made(greatBlade),
    halberd: made(melee('heavy', 'slashing', 'piercing')),
    harpoon: made(melee('heavy', 'piercing')),
    // IND-30
    pistol: made(pistol),
    pocketPistol: made(ranged('light', 1, 5)),
    shortBow: made(ranged('light', 0, 30)),
    longBow: made(ranged('light', 0, 50)),
    handCrossbow: made(ranged('light', 3, 30)),
    musket: made(musket),
    blunderbuss: made(blunderbuss),
    arquebus: made(ranged('heavy', 1, 150)),
    crossbow: made(ranged('heavy', 3, 60)),
    // IND-32
    pistolame: made(pistol, blade),
    pistohache: made(pistol, blade),
    mousquepee: made(musket, greatBlade),
    tromblache: made(blunderbuss, greatBlade),
    // IND-34. The first has lost its name and its kind: a sword is our guess.
    nameless: { ...made(blade), legendary: true, powers: [{ effect: 'extraAction' }] },
    tabasse: { ...made(melee('heavy', 'blunt')), legendary: true, might: 3, powers: [{ effect: 'extraStep' }] },
    // Ours, for beasts.
    fangs: { ...made(point), natural: true },
    claws: { ...made(greatBlade), natural: true },
    beak: { ...made(point), natural: true },
    horns: { ...made(melee('light', 'blunt')), natural: true },
  }),
})
