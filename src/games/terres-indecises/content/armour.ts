import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, flag, int } from '../../../engine/rules/schemas.ts'
import { name, price, text } from './fields.ts'

export const slots = ['head', 'shoulders', 'torso', 'hands', 'legs', 'feet'] as const
export type Slot = (typeof slots)[number]
export const slotSchema = z.enum(slots).meta({ words: 'slot' })

/** `other` is fire, poison or a fall, which no armour stops. */
export const damageTypes = ['slashing', 'piercing', 'blunt', 'other'] as const
export type DamageType = (typeof damageTypes)[number]
export const damageSchema = z.enum(damageTypes).meta({ words: 'damage' })

/** IND-38: one piece for each slot. */
export const suitSchema = z.partialRecord(z.enum(slots), among('armour')).default({}).meta({ words: 'slot' })
export type Suit = z.output<typeof suitSchema>

export function fullSuit(kind: string): Suit {
  return Object.fromEntries(slots.map((slot) => [slot, kind]))
}

const armour = z.strictObject({
  name,
  text,
  price,
  reduction: int(0, 6, 1),
  blocksSlashing: flag,
  /** Levels of Initiative and of dodge, for each piece. */
  penalty: z.number().min(0).max(5).multipleOf(0.5).default(0.5),
})

/** IND-36, IND-37 */
export const armours = contentList({
  kind: 'armour',
  rule: 'IND-36',
  schema: armour,
  entries: entriesOf(armour, { thickLeather: {}, mail: {}, plate: { reduction: 2, blocksSlashing: true, penalty: 1 } }),
})

const byFace: Slot[] = ['feet', 'legs', 'legs', 'hands', 'torso', 'torso', 'torso', 'shoulders', 'shoulders', 'head']

export const faces = byFace.map((_, index) => index + 1)

/** IND-25 */
export const locationDie = contentList<{ name?: string; slot: Slot }>({
  kind: 'face',
  rule: 'IND-25',
  standIn: true,
  fixed: true,
  schema: z.strictObject({ name, slot: slotSchema }),
  entries: Object.fromEntries(byFace.map((slot, index) => [`face${index + 1}`, { slot }])),
})
