import { best, clamp } from '../../../engine/data.ts'
import { d, type Working } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { faces, locationDie, type Slot } from '../content/armour.ts'
import type { Cell } from '../content/matrix.ts'
import type { Context, Play } from '../types.ts'
import { word } from '../words.ts'

/** From 1 to 10. */
export function slotOfFace(context: Context, face: number): Slot {
  return locationDie.get(context, `face${face}`)?.slot ?? 'torso'
}

/** IND-25: the die moves up to `bonus` faces toward the nearest one of the slot aimed at; the lower of two as near. */
function slotHit(context: Context, die: number, aim: Slot, bonus: number): Slot {
  if (bonus === 0) return slotOfFace(context, die)
  const aimed = faces.filter((face) => slotOfFace(context, face) === aim)
  const nearest = best(aimed, (face) => -Math.abs(face - die)) ?? die
  return slotOfFace(context, clamp(nearest, die - bonus, die + bonus))
}

/** IND-24, IND-25 */
export function locate(play: Play, by: Id, { chosenLocation, locationBonus: bonus }: Cell, aim: Slot): Slot {
  if (chosenLocation) return aim
  const working: Working = { modifiers: [], on: 'target' }
  if (bonus > 0)
    working.remarks = [{ label: word('remark.shift', { bonus, aim: word(`slot.${aim}`) }), rule: 'IND-25' }]
  return play.grade(d(10), { by, for: 'location', rule: 'IND-25', working }, (die) => slotHit(play, die, aim, bonus))
}
