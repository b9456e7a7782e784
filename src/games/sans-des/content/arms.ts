import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, flag, int, name, price } from '../../../engine/rules/schemas.ts'
import { kilograms } from './fields.ts'

const bonus = int(-30, 100)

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
