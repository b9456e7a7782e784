import type { Label } from '../../../engine/words/label.ts'
import type { Size } from '../content/arms.ts'
import { mainArm, nameOf, type Piece, thingOf, weaponOf, worn } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import type { Character, Condition } from './sheet.ts'

/** What anyone can tell by looking. An attack's target number needs no more of its victim, so players can work it out. */
export interface Look
  extends Record<Piece, { label: Label; protection: number; type: string | null; wear: number } | null> {
  health: 'unhurt' | 'hurt' | 'badlyHurt' | 'unconscious' | 'dead'
  conditions: readonly Condition[]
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

/** The part of a look that tells whether someone can be attacked at all. */
export function stateSeen(character: Character): Pick<Look, 'health' | 'conditions'> {
  return { health: healthOf(character), conditions: visible.filter((condition) => character.conditions[condition]) }
}

/** RED-40 */
export function hindersOf(context: Context, character: Character): readonly number[] {
  const { training, conditions, equipped } = character
  const held = thingOf(character, equipped.main)
  const isReady = isConscious(character) && !conditions.prone && !conditions.surprised
  const isSpecialist = held?.type != null && training.specialities.includes(held.type)
  return (isReady && isSpecialist && weaponOf(context, held)?.hinders) || []
}

function pieceSeen(context: Context, character: Character, piece: Piece): Look[Piece] {
  const found = worn(context, character, piece)
  if (!found) return null
  const { thing, protection } = found
  return { label: nameOf(context, thing), protection, type: thing.type, wear: thing.wear }
}

export function lookOf(character: Character, context: Context): Look {
  const held = thingOf(character, character.equipped.main)
  const { type, weapon } = mainArm(context, character)
  return {
    ...stateSeen(character),
    size: sizeOf(character),
    weapon: held ? nameOf(context, held) : null,
    arm: type,
    blade: weapon.trait === 'fencing',
    hinders: hindersOf(context, character),
    shield: pieceSeen(context, character, 'shield'),
    armour: pieceSeen(context, character, 'armour'),
  }
}
