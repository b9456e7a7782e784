import * as z from 'zod'
import { keysOf, own, recordOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { flag } from '../../../engine/rules/schemas.ts'
import type { Id } from '../../../engine/state.ts'
import { entrySchema } from '../sheet/schemas.ts'
import { families, type Skill, skills } from '../sheet/skills.ts'
import {
  type Armour,
  armourFigures,
  armourSchema,
  figure,
  metres,
  origin,
  price,
  type Weapon,
  weaponSchema,
  weight,
} from './belongings.ts'
import { armourModels, type ParryGroup, parryGroups, type WeaponModel, weaponModels } from './equipment.ts'

/** The parry group of a weapon whose entry names none. */
// biome-ignore format: a table reads best in rows
const usualGroups = {
  polearm: 'polearm', shield: 'shield', dagger: 'dagger', sword1: 'sword', sword2: 'sword', flail: 'flail',
  axe1: 'axe', axe2: 'axe', spear: 'spear', mace1: 'mace', mace2: 'mace',
} satisfies Partial<Record<Skill, ParryGroup>>

const twoHandedSkills: Partial<Record<Skill, Skill>> = { sword1: 'sword2', axe1: 'axe2', mace1: 'mace2' }
const rangedSkills = [...keysOf(families.missile.skills), ...keysOf(families.throw.skills)]

/** One row of a spreadsheet. The skill says how the weapon is used: in one hand, in both, or from afar. */
const weaponEntry = entrySchema({
  skill: z
    .enum([...keysOf(usualGroups), ...rangedSkills])
    .default('sword1')
    .meta({ words: 'skill' }),
  damage: figure.default(0),
  strength: figure.default(0),
  resistance: figure.nullable().default(null),
  encumbrance: weight,
  price,
  reach: figure.default(0),
  group: z.enum(parryGroups).nullable().default(null).meta({ words: 'group' }),
  quick: flag,
  twoHandedDamage: figure.nullable().default(null),
  twoHandedStrength: figure.nullable().default(null),
  thrownWith: z.enum(keysOf(families.throw.skills)).nullable().default(null).meta({ words: 'skill' }),
  penetration: figure.default(0),
  short: metres.default(0),
  medium: metres.default(0),
  extreme: metres.default(0),
})
type WeaponEntry = z.output<typeof weaponEntry>

export function entryOf({ oneHand, twoHands, ranged, ...rest }: WeaponModel): WeaponEntry {
  return weaponEntry.parse({
    ...rest,
    ...ranged,
    ...(oneHand ?? twoHands),
    ...(oneHand && twoHands && { twoHandedDamage: twoHands.damage, twoHandedStrength: twoHands.strength }),
    ...(oneHand && ranged && { thrownWith: ranged.skill }),
  })
}

function gripsOf(entry: WeaponEntry): Pick<Weapon, 'oneHand' | 'twoHands'> {
  const { skill, damage, strength, twoHandedDamage, twoHandedStrength } = entry
  const grip = { skill, damage, strength }
  if (skills[skill].family !== 'melee') return { oneHand: null, twoHands: null }
  if (skill === 'polearm' || Object.values(twoHandedSkills).includes(skill)) return { oneHand: null, twoHands: grip }
  if (twoHandedDamage === null) return { oneHand: grip, twoHands: null }
  const twoHands = {
    skill: twoHandedSkills[skill] ?? skill,
    damage: twoHandedDamage,
    strength: twoHandedStrength ?? strength,
  }
  return { oneHand: grip, twoHands }
}

export const weaponList = contentList({
  kind: 'weapon',
  namedIn: ['kind'],
  rule: 'RDD-32',
  schema: weaponEntry,
  entries: recordOf(keysOf(weaponModels), (id) => entryOf(weaponModels[id])),
})

const armourEntry = entrySchema(armourFigures)

export const armourList = contentList<z.output<typeof armourEntry>>({
  kind: 'armour',
  namedIn: ['kind'],
  rule: 'RDD-33',
  schema: armourEntry,
  entries: armourModels,
})

/** A listed weapon as a sheet takes it: with all its figures, so that it wears on its own. */
export function listedWeapon(context: Context, id: Id): Weapon | undefined {
  const entry = weaponList.get(context, id)
  if (!entry) return undefined
  const { name, damage, penetration, short, medium, extreme, resistance, encumbrance, price, reach, quick } = entry
  const skill = skills[entry.skill].family === 'melee' ? entry.thrownWith : entry.skill
  return weaponSchema.parse({
    kind: own(weaponList.entries, id) ? id : null,
    ...{ name, resistance, encumbrance, price, reach, quick },
    ...gripsOf(entry),
    ranged: skill && { skill, damage, penetration, short, medium, extreme },
    group: entry.group ?? own(usualGroups, entry.skill) ?? 'none',
    ...origin(weaponList, id),
  })
}

export function listedArmour(context: Context, id: Id): Armour | undefined {
  const entry = armourList.get(context, id)
  return (
    entry && armourSchema.parse({ ...entry, kind: own(armourList.entries, id) ? id : null, ...origin(armourList, id) })
  )
}
