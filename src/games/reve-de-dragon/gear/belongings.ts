import * as z from 'zod'
import { isRecord, keysOf, own } from '../../../engine/data.ts'
import { type ContentList, linkTo } from '../../../engine/rules/content.ts'
import { entryLink, flag, int, text } from '../../../engine/rules/schemas.ts'
import { idSchema, nameSchema } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { type Potion, potionSchema } from '../magic/state.ts'
import { worded } from '../sheet/schemas.ts'
import { skillIds } from '../sheet/skills.ts'
import { word, wordFor } from '../words.ts'
import { armourModels, herbLevels, parryGroups, remedyIds, supplies, weaponModels } from './equipment.ts'
import { everydayGoods, ourGoodKeys } from './our-goods.ts'

/** In deniers. */
export const SOL = 100
export const coins = [
  { id: 'sol', value: SOL },
  { id: 'denier', value: 1 },
]

export const figure = z.int().min(-50).max(100)
export const weight = z.number().min(0).max(1000).default(0)
export const metres = z.number().min(0).max(10_000)
/** What its owner calls it, if not by its kind. */
const name = nameSchema.nullable().default(null)

/** A thing holds all its own figures; those it leaves out come from its kind. */
function modelled(models: Record<string, object>): (given: unknown) => unknown {
  return (given) => {
    const thing = typeof given === 'string' ? { kind: given } : given
    return isRecord(thing) && typeof thing.kind === 'string' ? { ...own(models, thing.kind), ...thing } : thing
  }
}

const skill = z.enum(skillIds).meta({ words: 'skill' })
export const price = z.number().min(0).max(1e6).default(0)
const grip = z.strictObject(worded({ skill, damage: figure, strength: figure.default(0) }))

const weaponFigures = {
  oneHand: grip.nullable().default(null),
  twoHands: grip.nullable().default(null),
  ranged: z
    .strictObject(
      worded({ skill, damage: figure, penetration: figure.default(0), short: metres, medium: metres, extreme: metres }),
    )
    .nullable()
    .default(null),
  /** Broken at 0. Bows and the like have none. */
  resistance: figure.nullable().default(null),
  encumbrance: weight,
  price,
  reach: figure.default(0),
  group: z.enum(parryGroups).default('none').meta({ words: 'group' }),
  quick: flag,
}

export const weaponSchema = z.preprocess(
  modelled(weaponModels),
  z.strictObject({
    kind: z.enum(keysOf(weaponModels)).nullable().default(null),
    name,
    ...weaponFigures,
    dropped: flag,
    entry: entryLink,
  }),
)
export type Weapon = z.output<typeof weaponSchema>

export const armourFigures = {
  protection: z.int().min(0).max(50),
  penalty: int(-20, 0),
  encumbrance: weight,
  price,
}

export const armourSchema = z.preprocess(
  modelled(armourModels),
  z.strictObject({
    kind: z.enum(keysOf(armourModels)).nullable().default(null),
    name,
    ...armourFigures,
    wear: int(0, 1000),
    /** RDD-37: 0 protects for P, 1 for 1dP, 2 for 1dP − 1, and so on. */
    degraded: int(0, 100),
    entry: entryLink,
  }),
)
export type Armour = z.output<typeof armourSchema>

export const capacity = z.number().min(0).max(100_000)

/** RDD-77 */
export const vehicleFigures = {
  resistance: int(0, 1000),
  structure: int(0, 1000),
  crew: int(0, 1000),
  speed: text,
  oars: text,
  handling: text,
}
const vehicleSchema = z.strictObject({ ...vehicleFigures, maxResistance: int(0, 1000), maxStructure: int(0, 1000) })

/** RDD-79 */
export const gemFigures = { size: int(0, 100, 1), purity: int(0, 7, 1), quality: int(-50, 50) }
const gemSchema = z.strictObject(gemFigures)
export type Gem = z.output<typeof gemSchema>

/** RDD-80 */
export const tasteSchema = z.strictObject(
  worded({
    quality: int(-100, 100),
    exoticism: int(-100, 0),
    /** Of one, where it is not a point of food. */
    sustenance: z.number().min(0).max(1000).optional(),
    /** RDD-65: the strength of a drink. */
    alcohol: z.int().min(0).max(20).optional(),
  }),
)
export type Taste = z.output<typeof tasteSchema>

/** What has a place of its own on a person's sheet. */
export const pieceSchema = z.union([
  z.strictObject({ weapon: weaponSchema }),
  z.strictObject({ armour: armourSchema }),
  z.strictObject({ potion: potionSchema }),
])
export type Piece = z.output<typeof pieceSchema>

export const itemSchema = z.strictObject({
  /** One of the supplies, or the id of a herb or a remedy. */
  kind: idSchema.nullable().default(null),
  name,
  quantity: z.number().min(0).max(1_000_000).default(1),
  /** Of each one. */
  encumbrance: weight,
  entry: entryLink,
  /** RDD-78: it is a container. */
  capacity: capacity.optional(),
  /** The id of the container that holds it. */
  inside: idSchema.optional(),
  /** A container that was set down. */
  dropped: z.boolean().optional(),
  vehicle: vehicleSchema.optional(),
  gem: gemSchema.optional(),
  taste: tasteSchema.optional(),
  /** RDD-78: it is luggage only while it is in a container, or on a mount. */
  piece: pieceSchema.optional(),
})
export type Item = z.output<typeof itemSchema>

function itemName(kind: string): Label {
  if (own(herbLevels, kind)) return wordFor('herb', kind)
  if (own(everydayGoods, kind)) return wordFor('item', kind)
  if (remedyIds.includes(kind)) return wordFor('remedy', kind)
  return word(`item.${supplies.find((supply) => supply === kind) ?? 'unnamed'}`)
}

/** A copy of one of the GM's entries remembers which. That of one of the game's is known by its kind. */
export function origin(list: Pick<ContentList, 'kind' | 'entries'>, id: string): { entry?: string } {
  return own(list.entries, id) ? {} : { entry: linkTo(list, id) }
}

export function potionName({ herb, herbName, stored }: Potion): Label {
  return word('potion.named', { herb: nameOf('item', { kind: herb, name: herbName ?? null }), stored })
}

export function pieceName(piece: Piece): Label {
  if ('potion' in piece) return potionName(piece.potion)
  return 'weapon' in piece ? nameOf('weapon', piece.weapon) : nameOf('armour', piece.armour)
}

export function nameOf(
  family: 'weapon' | 'armour' | 'item' | 'skill',
  thing: { kind: string | null; name: string | null; entry?: string | undefined; piece?: Piece | undefined },
): Label {
  if (thing.piece) return pieceName(thing.piece)
  if (thing.name !== null) return { text: thing.name }
  const key = ourGoodKeys.get(thing.entry ?? '')
  if (key) return { key }
  const kind = thing.kind ?? 'unnamed'
  return family === 'item' ? itemName(kind) : wordFor(family, kind)
}

export function isBroken({ resistance }: Weapon): boolean {
  return resistance !== null && resistance <= 0
}

/** A bow or a crossbow, which takes both hands. */
export function isBow(weapon: Weapon | undefined): boolean {
  return weapon?.ranged?.skill === 'bow' || weapon?.ranged?.skill === 'crossbow'
}

export function isRuined({ degraded, protection }: Armour): boolean {
  return degraded > protection
}

/** "+4/+5" for one hand, then two. */
export function damageOf({ oneHand, twoHands, ranged }: Weapon): string {
  return [...new Set([oneHand, twoHands, ranged].flatMap((grip) => (grip ? signed(grip.damage) : [])))].join('/')
}
