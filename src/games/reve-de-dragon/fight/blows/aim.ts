import type { Modifier } from '../../../../engine/play.ts'
import { type Check, checkOf, targetOf } from '../../checks/checks.ts'
import { modifier } from '../../checks/modifiers.ts'
import type { Ranged } from '../../gear/equipment.ts'
import type { Surprise } from '../../sheet/body.ts'
import type { Look } from '../../sheet/look.ts'
import type { Character } from '../../sheet/sheet.ts'
import { refuse, word } from '../../words.ts'
import { type Arm, strengthPenalty } from '../arms.ts'
import type { Fighter } from '../state.ts'

/** RDD-28 */
export const movementModifiers = { still: 0, active: -3, moving: -4, zigzag: -5 }
export type Movement = keyof typeof movementModifiers

export const rangeModifiers = { short: 0, medium: -3, extreme: -5 }

/** What the attacker decides, or the GM tells them. */
export interface Aim {
  difficulty: number
  circumstances: number
  /** In metres; short range if left out. */
  distance?: number | undefined
  /** Read from what the target is doing if left out. */
  movement?: Movement | undefined
}

/** The defender as the attacker sees them: no secret figure goes into an attack check. */
export interface Target {
  look: Pick<Look, 'surprise' | 'bulk'>
  fighter: Fighter
}

export function movementOf({ look, fighter }: Target): Movement {
  if (look.surprise !== 'none') return 'still'
  const { kind } = fighter.intention
  return kind === 'other' || kind === 'magic' || kind === 'none' ? 'active' : 'moving'
}

function shootingModifiers({ short, medium, extreme }: Ranged, target: Target, aim: Aim): Modifier[] {
  const { distance = 0, movement = movementOf(target) } = aim
  if (distance > extreme) refuse('outOfRange', { distance, extreme })
  const range = distance <= short ? 'short' : distance <= medium ? 'medium' : 'extreme'
  return [
    modifier(rangeModifiers[range], `range.${range}`, 'RDD-28'),
    modifier(target.look.bulk, 'bulk', 'RDD-28'),
    modifier(movementModifiers[movement], `movement.${movement}`, 'RDD-28'),
  ]
}

export type Manoeuvre = 'charge' | 'feint'

/** RDD-31: a feint pays if the opponent's turn left the fighter neither wounded nor stunned. */
export function manoeuvreOf(character: Character, fighter: Fighter, now: number): Manoeuvre | undefined {
  if (fighter.round.attacks > 0) return undefined
  if (fighter.intention.charge) return 'charge'
  const isUnshaken =
    fighter.round.feint !== null &&
    Object.keys(character.wounds).length === fighter.round.feint &&
    character.stunnedUntil <= now
  return isUnshaken ? 'feint' : undefined
}

/** RDD-35: on any attack, whether a blow, a grapple or a possession. */
export function surpriseBonus(target: Surprise): Modifier {
  return modifier(target === 'total' ? 6 : 0, 'totalSurprise', 'RDD-35')
}

/** RDD-25, RDD-28 */
export function attackCheck(
  character: Character,
  fighter: Fighter,
  arm: Arm,
  target: Target,
  aim: Aim,
  now: number,
): Check {
  const manoeuvre = manoeuvreOf(character, fighter, now)
  return checkOf(character, now, {
    for: 'attack',
    rule: arm.ranged ? 'RDD-28' : 'RDD-25',
    label: word(`roll.attack.${arm.mode}`),
    score: arm.mode,
    skill: arm.skill,
    modifiers: [
      modifier(aim.difficulty, 'freeDifficulty', 'RDD-25'),
      modifier(aim.circumstances, 'circumstances', 'RDD-03'),
      ...(arm.ranged ? shootingModifiers(arm.ranged, target, aim) : []),
      modifier(manoeuvre === 'charge' ? 4 : 0, 'charge', 'RDD-31'),
      modifier(manoeuvre === 'feint' ? 1 : 0, 'feint', 'RDD-31'),
      strengthPenalty(arm),
      surpriseBonus(target.look.surprise),
    ],
  })
}

/** RDD-25: the hardest free difficulty that leaves this chance to a check made without one. */
export function hardestLeaving(leastChance: number, check: Check, { look }: Target): number {
  // A difficulty only serves to hamper the defence.
  const hardest = look.surprise === 'total' ? 0 : -10
  let difficulty = 0
  while (difficulty > hardest && targetOf(check, difficulty - 1) >= leastChance) difficulty--
  return difficulty
}
