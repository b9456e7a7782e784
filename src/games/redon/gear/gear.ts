import { linkedId } from '../../../engine/rules/content.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { armours, bareHands, type Protection, shields, type Weapon, weapons } from '../content/arms.ts'
import { everydayGoods } from '../content/goods.ts'
import { ordinaryRace, type Profession, professions, type Race, races } from '../content/people.ts'
import { type Belonging, type Character, gearLists } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type In, word } from '../words.ts'

export function raceOf(context: Context, { race }: Pick<Character, 'race'>): Race {
  return (race && races.get(context, race)) || ordinaryRace
}

export function professionOf(context: Context, { profession }: Pick<Character, 'profession'>): Profession | undefined {
  return profession ? professions.get(context, profession) : undefined
}

export function isFencer(context: Context, character: Character): boolean {
  return character.training.fencer || professionOf(context, character)?.fencer === true
}

export function nameOf(
  context: Context,
  { name, kind, type, entry }: Pick<Belonging, 'name' | 'kind' | 'type' | 'entry'>,
): Label {
  const good = linkedId(everydayGoods, entry)
  if (good && !name) return everydayGoods.label(context, good)
  if (name || kind === 'item') return { text: name ?? '' }
  return (kind === 'weapon' ? weapons : gearLists[kind]).label(context, type ?? '')
}

export function thingOf({ belongings }: Character, id: Id | null): Belonging | undefined {
  return id === null ? undefined : belongings[id]
}

/** What a blow is struck with. */
export interface Arm {
  /** `null` for bare hands. */
  id: string | null
  type: string | null
  label: Label
  weapon: Weapon
  magic: number
}

export const unarmed: Arm = { id: null, type: null, label: word('arm.bareHands'), weapon: bareHands, magic: 0 }

export function weaponOf(context: Context, thing: Belonging | undefined): Weapon | undefined {
  return thing?.kind === 'weapon' && thing.type ? weapons.get(context, thing.type) : undefined
}

/** That of the weapon in hand, if there is one. */
export function heldTrait(context: Context, character: Character): Weapon['trait'] | undefined {
  return weaponOf(context, thingOf(character, character.equipped.main))?.trait
}

export function armOf(context: Context, character: Character, id: string | null): Arm | undefined {
  const thing = thingOf(character, id)
  const weapon = weaponOf(context, thing)
  return thing && weapon && { id, type: thing.type, label: nameOf(context, thing), weapon, magic: thing.magic }
}

/** RED-39, RED-42 */
export function isTool({ trait }: Weapon): boolean {
  return trait === 'net' || trait === 'cosh'
}

/** A bow, a net or a cosh leaves only bare hands to strike and parry with. */
export function mainArm(context: Context, character: Character): Arm {
  const arm = armOf(context, character, character.equipped.main)
  return arm && !isTool(arm.weapon) ? arm : unarmed
}

export const pieces = ['shield', 'armour'] as const
export type Piece = (typeof pieces)[number]

export interface Worn {
  thing: Belonging
  type: Protection
  /** Without its magic. */
  protection: number
}

/** RED-29, RED-32: each damage after the first costs one more point. */
export function wornAs(context: Context, thing: Belonging | undefined): Worn | undefined {
  if (!thing?.type || (thing.kind !== 'armour' && thing.kind !== 'shield')) return undefined
  const type = (thing.kind === 'armour' ? armours : shields).get(context, thing.type)
  if (!type) return undefined
  const left = thing.wear === 0 ? type.protection : type.damagedProtection - thing.wear + 1
  return { thing, type, protection: thing.broken ? 0 : Math.max(0, left) }
}

export function stateOf({ thing, type, protection }: Worn): In<'wear'> {
  if (thing.wear === 0 && !thing.broken) return 'intact'
  return protection === 0 ? 'destroyed' : protection * 2 <= type.protection ? 'badlyDamaged' : 'damaged'
}

/** Only an armour or a shield wears by degrees: anything else is whole or broken. */
export function wearOf(context: Context, thing: Belonging): In<'wear'> {
  const piece = wornAs(context, thing)
  return piece ? stateOf(piece) : thing.broken ? 'destroyed' : 'intact'
}

/** A destroyed piece counts for nothing: neither its magic nor its malus. */
export function worn(context: Context, character: Character, piece: Piece): Worn | undefined {
  const found = wornAs(context, thingOf(character, character.equipped[piece]))
  return found && stateOf(found) !== 'destroyed' ? found : undefined
}

export function buildOf(context: Context, character: Character): 'none' | 'robe' | 'light' | 'plate' | 'heavyPlate' {
  const type = worn(context, character, 'armour')?.thing.type
  return (type && armours.get(context, type)?.build) || 'none'
}

/** RED-50, RED-53 */
export function wearsPlate(context: Context, character: Character): boolean {
  const build = buildOf(context, character)
  return build === 'plate' || build === 'heavyPlate'
}

/** RED-29, and RED-47 for the pieces avoided. */
export function protectionOf(context: Context, character: Character, avoided: readonly Piece[] = []): number {
  let total = character.naturalProtection + raceOf(context, character).naturalProtection
  for (const piece of pieces) {
    const found = worn(context, character, piece)
    if (found) total += found.thing.magic + (avoided.includes(piece) ? 0 : found.protection)
  }
  return total
}

export function isUsable(thing: Belonging | undefined): thing is Belonging {
  return thing !== undefined && thing.count > 0 && !thing.broken && !thing.dropped
}
