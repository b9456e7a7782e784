import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, name, price } from '../../../engine/rules/schemas.ts'
import { dieSchema } from '../sheet/ladder.ts'

const weaponSchema = z.strictObject({
  name,
  speciality: among('aptitude').default('combat'),
  die: dieSchema.default('d10'),
  twoHanded: flag,
  /** Fangs and claws cannot be knocked away. */
  natural: flag,
  price,
})

/** LYO-30 */
export const weapons = contentList({
  kind: 'weapon',
  namedIn: ['main', 'off', 'guard'],
  rule: 'LYO-30',
  schema: weaponSchema,
  entries: entriesOf(weaponSchema, {
    sword: { speciality: 'sword', die: 'd10' },
    dagger: { speciality: 'dagger', die: 'd8' },
    staff: { speciality: 'staff', die: 'd4' },
    shield: { speciality: 'shield', die: 'd4' },
    flail: { speciality: 'flail', die: 'd10' },
    axe: { speciality: 'axeHammerMace', die: 'd10' },
    hammer: { speciality: 'axeHammerMace', die: 'd10' },
    mace: { speciality: 'axeHammerMace', die: 'd10' },
    halberd: { speciality: 'halberd', die: 'd10' },
    lance: { speciality: 'lance', die: 'd10' },
    pike: { speciality: 'pike', die: 'd10' },
    fangs: { speciality: 'combat', die: 'd6', natural: true },
    tusks: { speciality: 'combat', die: 'd8', natural: true },
    paws: { speciality: 'combat', die: 'd10', natural: true },
  }),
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

/** LYO-29 */
export const missiles = contentList<Missile>({
  kind: 'missile',
  rule: 'LYO-29',
  schema: missileSchema,
  entries: entriesOf(missileSchema, {
    arrow: { speciality: 'bow', force: 'd12', short: 19, medium: 50, long: 90 },
    sling: { speciality: 'sling', force: 'd8', short: 8, medium: 15, long: 40 },
    dagger: { speciality: 'thrownDagger', force: 'd8', short: 3, medium: 8, long: 15 },
    pike: { speciality: 'thrownPike', force: 'd10', short: 3, medium: 8, long: 15, heavy: true },
    smallObject: { speciality: 'dexterity', force: 'd4', short: 2, medium: 5, long: 8, improvised: true },
  }),
})
