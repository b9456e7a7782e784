import { best, clamp } from '../../../engine/data.ts'
import { word } from '../../../engine/label.ts'
import { d, type Working } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { faces, locationDie, type Slot } from '../content/armour.ts'
import type { Cell } from '../content/matrix.ts'
import type { Context, Play } from '../shape.ts'

const everyFace = faces.map((_, index) => index + 1)

export function slotOfFace(context: Context, face: number): Slot {
  return locationDie.get(context, `face${face}`)?.slot ?? 'torso'
}

/** IND-25: the die moves up to `bonus` faces toward the nearest one of the slot aimed at. */
function slotHit(context: Context, die: number, aim: Slot, bonus: number): Slot {
  if (bonus === 0) return slotOfFace(context, die)
  const wanted = everyFace.filter((face) => slotOfFace(context, face) === aim)
  const nearest = best(wanted, (face) => -Math.abs(face - die)) ?? die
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
