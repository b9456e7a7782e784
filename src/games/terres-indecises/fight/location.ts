import { d, type Working } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { word } from '../../../engine/words/label.ts'
import { faceIds, locationDie, type Slot, slotLabels } from '../content/armour.ts'
import type { Cell } from '../content/matrix.ts'
import type { Context, Play } from '../types.ts'

export function slotOfFace(context: Context, face: number): Slot | undefined {
  return locationDie.get(context, faceIds[face - 1] ?? '')?.slot
}

/** IND-25: the die moves up to `bonus` faces toward the nearest one of the slot aimed at; the lower of two as near. */
function slotHit(context: Context, die: number, aim: Slot, bonus: number): Slot {
  for (let gap = 0; bonus > 0 && gap < faceIds.length; gap++) {
    const shift = Math.min(gap, bonus)
    if (slotOfFace(context, die - gap) === aim) return slotOfFace(context, die - shift) ?? aim
    if (slotOfFace(context, die + gap) === aim) return slotOfFace(context, die + shift) ?? aim
  }
  return slotOfFace(context, die) ?? aim
}

/** IND-24, IND-25 */
export function locate(play: Play, by: Id, { chosenLocation, locationBonus: bonus }: Cell, aim: Slot): Slot {
  if (chosenLocation) return aim
  const working: Working = { modifiers: [], on: 'target' }
  if (bonus > 0) working.remarks = [{ label: word('remark.shift', { bonus, aim: slotLabels[aim] }), rule: 'IND-25' }]
  return play.grade(d(10), { by, for: 'location', rule: 'IND-25', working }, (die) => slotHit(play, die, aim, bonus))
}
