import { own } from '../../engine/data.ts'
import type { Label } from '../../engine/label.ts'
import type { Size } from './content/arms.ts'
import { mainArm, nameOf, type Piece, worn } from './gear.ts'
import type { Context } from './shape.ts'
import type { Character, Condition } from './sheet.ts'

/** What anyone can tell by looking. An attack's target number needs no more of its victim, so players can work it out. */
export interface Look
  extends Record<Piece, { label: Label; protection: number; type: string | null; wear: number } | null> {
  health: 'unhurt' | 'hurt' | 'badlyHurt' | 'unconscious' | 'dead'
  conditions: Condition[]
  size: Size
  weapon: Label | null
  /** The type of what he strikes and parries with. */
  arm: string | null
  /** A rapier or a foil, which may be broken. */
  blade: boolean
  /** RED-40: how a specialist's pole keeps each opponent off. */
  hinders: readonly number[]
}

export const visible: Condition[] = [
  'surprised',
  'stunned',
  'paralysed',
  'prone',
  'held',
  'netted',
  'checked',
  'invisible',
]

export function isConscious({ dead, unconscious }: Character): boolean {
  return !dead && !unconscious
}

function healthOf(character: Character): Look['health'] {
  if (!isConscious(character)) return character.dead ? 'dead' : 'unconscious'
  const { life, baseLife } = character
  return life >= baseLife ? 'unhurt' : life * 3 > baseLife ? 'hurt' : 'badlyHurt'
}

/** RED-44: a dwarf is small, a goblin is not. */
function sizeOf({ size, heightCm }: Character): Size {
  if (size) return size
  if (heightCm < 135) return heightCm < 60 ? 'verySmall' : 'small'
  return heightCm < 230 ? 'medium' : heightCm < 400 ? 'large' : 'veryLarge'
}

export function lookOf(character: Character, context: Context): Look {
  const piece = (which: Piece): Look[Piece] => {
    const found = worn(context, character, which)
    if (!found) return null
    const { thing, protection } = found
    return { label: nameOf(context, thing), protection, type: thing.type, wear: thing.wear }
  }
  const held = own(character.belongings, character.equipped.main)
  const { type, weapon } = mainArm(context, character)
  const isReady = isConscious(character) && !character.conditions.prone && !character.conditions.surprised
  return {
    health: healthOf(character),
    conditions: visible.filter((condition) => character.conditions[condition]),
    size: sizeOf(character),
    weapon: held ? nameOf(context, held) : null,
    arm: type,
    blade: weapon.trait === 'fencing',
    hinders: isReady && type && character.training.specialities.includes(type) ? weapon.hinders : [],
    shield: piece('shield'),
    armour: piece('armour'),
  }
}
