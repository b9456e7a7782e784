import type { Modifier } from '../../../engine/play.ts'
import { refuse, word } from '../../../engine/words/label.ts'
import { type Check, checkOf, targetOf } from '../checks/checks.ts'
import { Adjustment, modifier } from '../checks/modifiers.ts'
import type { Ranged } from '../gear/equipment.ts'
import type { Look } from '../sheet/body.ts'
import type { Character } from '../sheet/sheet.ts'
import { type Arm, addStrengthPenalty } from './arms.ts'
import type { Fighter } from './state.ts'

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

/** The target as the attacker sees it: no secret figure goes into an attack check. */
export interface Mark {
  look: Pick<Look, 'surprise' | 'bulk'>
  fighter: Fighter
}

export function movementOf({ look, fighter }: Mark): Movement {
  if (look.surprise !== 'none') return 'still'
  const { kind } = fighter.intention
  return kind === 'other' || kind === 'magic' || kind === 'none' ? 'active' : 'moving'
}

function shootingModifiers({ short, medium, extreme }: Ranged, mark: Mark, aim: Aim): Modifier[] {
  const { distance = 0, movement = movementOf(mark) } = aim
  if (distance > extreme) refuse('outOfRange', { distance, extreme })
  const range = distance <= short ? 'short' : distance <= medium ? 'medium' : 'extreme'
  return [
    modifier(rangeModifiers[range], `range.${range}`, 'RDD-28'),
    modifier(mark.look.bulk, 'bulk', 'RDD-28'),
    modifier(movementModifiers[movement], `movement.${movement}`, 'RDD-28'),
  ]
}

/** RDD-31: a feint pays if the opponent's turn left the fighter neither wounded nor stunned. */
export function manoeuvreOf(character: Character, fighter: Fighter, now: number): 'charge' | 'feint' | undefined {
  if (fighter.round.attacks > 0) return undefined
  if (fighter.intention.charge) return 'charge'
  const isUnshaken =
    fighter.round.feint !== null &&
    Object.keys(character.wounds).length === fighter.round.feint &&
    character.stunnedUntil <= now
  return isUnshaken ? 'feint' : undefined
}

/** RDD-25, RDD-28 */
export function attackCheck(
  character: Character,
  fighter: Fighter,
  arm: Arm,
  mark: Mark,
  aim: Aim,
  now: number,
  explains = true,
): Check {
  const manoeuvre = manoeuvreOf(character, fighter, now)
  const terms = new Adjustment(explains)
  terms.add(aim.difficulty, 'freeDifficulty', 'RDD-25')
  terms.add(aim.circumstances, 'circumstances', 'RDD-03')
  if (arm.ranged) terms.append(shootingModifiers(arm.ranged, mark, aim))
  if (manoeuvre) terms.add(manoeuvre === 'charge' ? 4 : 1, manoeuvre, 'RDD-31')
  addStrengthPenalty(terms, arm)
  terms.add(mark.look.surprise === 'total' ? 6 : 0, 'totalSurprise', 'RDD-35')
  const rule = arm.ranged ? 'RDD-28' : 'RDD-25'
  const check = checkOf(character, now, { for: 'attack', rule, score: arm.mode, skill: arm.skill }, terms)
  if (explains) check.label = word(`roll.attack.${arm.mode}`)
  check.reckless = (check.handicaps?.length ?? 0) > 0
  return check
}

/** RDD-25: the hardest free difficulty that leaves this chance to a check made without one. */
export function hardestLeaving(leastChance: number, check: Check, { look }: Mark): number {
  // A difficulty only serves to hamper the defence.
  const hardest = look.surprise === 'total' ? 0 : -10
  let difficulty = 0
  while (difficulty > hardest && targetOf(check, difficulty - 1) >= leastChance) difficulty--
  return difficulty
}
