import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, flag, name, price } from '../../../engine/rules/schemas.ts'
import { type Die, dieSchema } from '../sheet/ladder.ts'

const weaponSchema = z.strictObject({
  name,
  speciality: among('aptitude').default('combat'),
  die: dieSchema.default('d10'),
  twoHanded: flag,
  /** Fangs and claws cannot be knocked away. */
  natural: flag,
  price,
})
type Weapon = z.output<typeof weaponSchema>

function weapon(speciality: string, die: Die, natural = false): Weapon {
  return { speciality, die, twoHanded: false, natural }
}

/** LYO-30 */
export const weapons = contentList<Weapon>({
  kind: 'weapon',
  rule: 'LYO-30',
  schema: weaponSchema,
  entries: {
    sword: weapon('sword', 'd10'),
    dagger: weapon('dagger', 'd8'),
    staff: weapon('staff', 'd4'),
    shield: weapon('shield', 'd4'),
    flail: weapon('flail', 'd10'),
    axe: weapon('axeHammerMace', 'd10'),
    hammer: weapon('axeHammerMace', 'd10'),
    mace: weapon('axeHammerMace', 'd10'),
    halberd: weapon('halberd', 'd10'),
    lance: weapon('lance', 'd10'),
    pike: weapon('pike', 'd10'),
    fangs: weapon('combat', 'd6', true),
  },
})

const armourSchema = z.strictObject({ name, die: dieSchema.default('d4'), price })

export const armours = contentList<z.output<typeof armourSchema>>({
  kind: 'armour',
  rule: 'LYO-30',
  schema: armourSchema,
  entries: { leather: { die: 'd4' }, iron: { die: 'd8' }, steel: { die: 'd10' } },
})

const paces = z.int().min(0).max(10_000)
const missileSchema = z
  .strictObject({
    name,
    speciality: among('aptitude').default('dexterity'),
    force: dieSchema.default('d8'),
    short: paces.default(3),
    medium: paces.default(8),
    long: paces.default(15),
    heavy: flag,
    /** Anyone may pick one up. */
    improvised: flag,
    price,
  })
  .refine(({ short, medium, long }) => short <= medium && medium <= long, 'ranges')
export type Missile = z.output<typeof missileSchema>

function missile(speciality: string, force: Die, short: number, medium: number, long: number): Missile {
  return { speciality, force, short, medium, long, heavy: false, improvised: false }
}

/** LYO-29 */
export const missiles = contentList<Missile>({
  kind: 'missile',
  rule: 'LYO-29',
  schema: missileSchema,
  entries: {
    arrow: missile('bow', 'd12', 19, 50, 90),
    sling: missile('sling', 'd8', 8, 15, 40),
    dagger: missile('thrownDagger', 'd8', 3, 8, 15),
    pike: { ...missile('thrownPike', 'd10', 3, 8, 15), heavy: true },
    smallObject: { ...missile('dexterity', 'd4', 2, 5, 8), improvised: true },
  },
})
