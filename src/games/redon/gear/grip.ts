import type { Id } from '../../../engine/state.ts'
import { missiles, weapons } from '../content/arms.ts'
import type { Belonging, Character, Equipped } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import type { In } from '../words.ts'
import { armOf, isTool, isUsable, thingOf } from './gear.ts'

export interface GripFault {
  slot: keyof Equipped
  why: In<'refusal'>
}

function needsTwoHands(context: Context, thing: Belonging | undefined): boolean {
  if (!thing?.type) return false
  if (thing.kind === 'missile') return missiles.get(context, thing.type)?.shoots === 'arrow'
  return weapons.get(context, thing.type)?.hands === 'two'
}

/** Whether a slot is empty, or holds something usable of one of these kinds. */
function isAtHand(character: Character, id: Id | null, kind: Belonging['kind'], other = kind): boolean {
  const thing = thingOf(character, id)
  return id === null || (isUsable(thing) && (thing.kind === kind || thing.kind === other))
}

function emptiedSlot(character: Character, { main, off, shield, armour }: Equipped): keyof Equipped | undefined {
  if (!isAtHand(character, main, 'weapon', 'missile')) return 'main'
  if (!isAtHand(character, off, 'weapon')) return 'off'
  if (!isAtHand(character, shield, 'shield')) return 'shield'
  return isAtHand(character, armour, 'armour') ? undefined : 'armour'
}

/** RED-36 */
function pairFault(context: Context, character: Character, equipped: Equipped): GripFault | undefined {
  const [main, off] = [armOf(context, character, equipped.main), armOf(context, character, equipped.off)]
  const isAlone = equipped.off === equipped.main && (thingOf(character, equipped.off)?.count ?? 0) < 2
  if (!main || !off || isTool(main.weapon) || isTool(off.weapon) || isAlone || off.weapon.hands === 'two')
    return { slot: 'off', why: 'notAPair' }
  return main.weapon.bonus + off.weapon.bonus > 5 ? { slot: 'off', why: 'pairTooHeavy' } : undefined
}

/** RED-26, RED-27, RED-36, RED-78: the first thing that cannot be held that way. */
export function gripFault(context: Context, character: Character, equipped: Equipped): GripFault | undefined {
  const emptied = emptiedSlot(character, equipped)
  if (emptied) return { slot: emptied, why: 'notAtHand' }
  const isLarge = needsTwoHands(context, thingOf(character, equipped.main))
  const second = equipped.off ? 'off' : equipped.shield ? 'shield' : undefined
  if (Object.values(character.wounds).some(({ location }) => location.endsWith('Arm'))) {
    const slot = second ?? (equipped.both ? 'both' : isLarge ? 'main' : undefined)
    if (slot) return { slot, why: 'oneArm' }
  }
  if (equipped.both && !isLarge && armOf(context, character, equipped.main)?.weapon.hands !== 'either')
    return { slot: 'both', why: 'oneHandedWeapon' }
  if (second && (isLarge || equipped.both || (equipped.off && equipped.shield)))
    return { slot: second, why: 'handsFull' }
  return equipped.off ? pairFault(context, character, equipped) : undefined
}

/** Lets go of whatever can no longer be held, and gives the reasons. */
export function mendGrip(context: Context, character: Character): GripFault['why'][] {
  const fault = gripFault(context, character, character.equipped)
  if (!fault) return []
  if (fault.slot === 'both') character.equipped.both = false
  else character.equipped[fault.slot] = null
  return [fault.why, ...mendGrip(context, character)]
}
