import { own } from '../../engine/data.ts'
import { type Label, word } from '../../engine/label.ts'
import { armours, bareHands, missiles, type Protection, shields, type Weapon, weapons } from './content/arms.ts'
import { ordinaryRace, type Profession, professions, type Race, races } from './content/people.ts'
import type { Context } from './shape.ts'
import { type Belonging, type Character, type Equipped, gearLists } from './sheet.ts'

export function raceOf(context: Context, { race }: Pick<Character, 'race'>): Race {
  return (race && races.get(context, race)) || ordinaryRace
}

export function professionOf(context: Context, { profession }: Pick<Character, 'profession'>): Profession | undefined {
  return profession ? professions.get(context, profession) : undefined
}

export function isFencer(context: Context, character: Character): boolean {
  return character.training.fencer || professionOf(context, character)?.fencer === true
}

export function nameOf(context: Context, { name, kind, type }: Pick<Belonging, 'name' | 'kind' | 'type'>): Label {
  return name || kind === 'item' ? { text: name ?? '' } : gearLists[kind].label(context, type ?? '')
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

export function armOf(context: Context, character: Character, id: string | null): Arm | undefined {
  const thing = own(character.belongings, id)
  const weapon = thing?.kind === 'weapon' && thing.type ? weapons.get(context, thing.type) : undefined
  return thing && weapon && { id, type: thing.type, label: nameOf(context, thing), weapon, magic: thing.magic }
}

/** A bow, a net or a cosh leaves only bare hands to strike and parry with. */
export function mainArm(context: Context, character: Character): Arm {
  const arm = armOf(context, character, character.equipped.main)
  return arm && arm.weapon.trait !== 'net' && arm.weapon.trait !== 'cosh' ? arm : unarmed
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

export function stateOf({ thing, type, protection }: Worn): 'intact' | 'damaged' | 'badlyDamaged' | 'destroyed' {
  if (thing.wear === 0 && !thing.broken) return 'intact'
  return protection === 0 ? 'destroyed' : protection * 2 <= type.protection ? 'badlyDamaged' : 'damaged'
}

/** A destroyed piece counts for nothing: neither its magic nor its malus. */
export function worn(context: Context, character: Character, piece: Piece): Worn | undefined {
  const found = wornAs(context, own(character.belongings, character.equipped[piece]))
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

const slotKinds = { main: ['weapon', 'missile'], off: ['weapon'], shield: ['shield'], armour: ['armour'] }
const slots = ['main', 'off', 'shield', 'armour'] as const

export interface GripFault {
  slot: keyof Equipped
  why: string
}

function needsTwoHands(context: Context, thing: Belonging | undefined): boolean {
  if (!thing?.type) return false
  if (thing.kind === 'missile') return missiles.get(context, thing.type)?.shoots === 'arrow'
  return weapons.get(context, thing.type)?.hands === 'two'
}

/** RED-26, RED-27, RED-36, RED-78: the first thing that cannot be held that way. */
export function gripFault(context: Context, character: Character, equipped: Equipped): GripFault | undefined {
  for (const slot of slots) {
    const thing = own(character.belongings, equipped[slot])
    if (equipped[slot] !== null && !(isUsable(thing) && slotKinds[slot].includes(thing.kind)))
      return { slot, why: 'notAtHand' }
  }
  const [main, off] = [armOf(context, character, equipped.main), armOf(context, character, equipped.off)]
  const isLarge = needsTwoHands(context, own(character.belongings, equipped.main))
  const second = equipped.off ? 'off' : equipped.shield ? 'shield' : undefined
  if (Object.values(character.wounds).some(({ location }) => location.endsWith('Arm'))) {
    const slot = second ?? (equipped.both ? 'both' : isLarge ? 'main' : undefined)
    if (slot) return { slot, why: 'oneArm' }
  }
  if (equipped.both && !isLarge && main?.weapon.hands !== 'either') return { slot: 'both', why: 'oneHandedWeapon' }
  if (second && (isLarge || equipped.both || (equipped.off && equipped.shield)))
    return { slot: second, why: 'handsFull' }
  if (!equipped.off) return undefined
  const isTool = [main, off].some((arm) => arm?.weapon.trait === 'net' || arm?.weapon.trait === 'cosh')
  const isAlone = equipped.off === equipped.main && (own(character.belongings, equipped.off)?.count ?? 0) < 2
  if (!main || !off || isTool || isAlone || off.weapon.hands === 'two') return { slot: 'off', why: 'notAPair' }
  return main.weapon.bonus + off.weapon.bonus > 5 ? { slot: 'off', why: 'pairTooHeavy' } : undefined
}

/** Lets go of whatever can no longer be held, and gives the reasons. */
export function mendGrip(context: Context, character: Character): string[] {
  const fault = gripFault(context, character, character.equipped)
  if (!fault) return []
  if (fault.slot === 'both') character.equipped.both = false
  else character.equipped[fault.slot] = null
  return [fault.why, ...mendGrip(context, character)]
}
