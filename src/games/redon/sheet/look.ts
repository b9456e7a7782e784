import type { Label } from '../../../engine/words/label.ts'
import type { Size } from '../content/arms.ts'
import { heldTrait, mainArm, nameOf, type Piece, thingOf, weaponOf, worn } from '../gear/gear.ts'
import type { Context } from '../types.ts'
import { type Character, type Condition, isEmpty } from './sheet.ts'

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

const none: readonly never[] = []

/** A look whose parts are worked out when they are read: a plain blow needs three of them. */
export class Glance implements Look {
  readonly #character: Character
  readonly #context: Context

  constructor(character: Character, context: Context) {
    this.#character = character
    this.#context = context
  }

  get health(): Look['health'] {
    return healthOf(this.#character)
  }

  get conditions(): readonly Condition[] {
    const { conditions } = this.#character
    return isEmpty(conditions) ? none : visible.filter((condition) => conditions[condition])
  }

  get size(): Size {
    return sizeOf(this.#character)
  }

  get weapon(): Label | null {
    const held = thingOf(this.#character, this.#character.equipped.main)
    return held ? nameOf(this.#context, held) : null
  }

  get arm(): string | null {
    return mainArm(this.#context, this.#character).type
  }

  get blade(): boolean {
    return heldTrait(this.#context, this.#character) === 'fencing'
  }

  get hinders(): readonly number[] {
    const { training, conditions, equipped } = this.#character
    const held = thingOf(this.#character, equipped.main)
    const isReady = isConscious(this.#character) && !conditions.prone && !conditions.surprised
    const isSpecialist = held?.type != null && training.specialities.includes(held.type)
    return (isReady && isSpecialist && weaponOf(this.#context, held)?.hinders) || none
  }

  get shield(): Look[Piece] {
    return this.#piece('shield')
  }

  get armour(): Look[Piece] {
    return this.#piece('armour')
  }

  #piece(piece: Piece): Look[Piece] {
    const found = worn(this.#context, this.#character, piece)
    if (!found) return null
    const { thing, protection } = found
    return { label: nameOf(this.#context, thing), protection, type: thing.type, wear: thing.wear }
  }
}

/** As plain data, for a seat's view. */
export function lookOf(character: Character, context: Context): Look {
  const { health, conditions, size, weapon, arm, blade, hinders, shield, armour } = new Glance(character, context)
  return { health, conditions, size, weapon, arm, blade, hinders, shield, armour }
}
