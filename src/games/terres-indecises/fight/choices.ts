import { best } from '../../../engine/data.ts'
import { sum } from '../../../engine/play.ts'
import { protectionAt } from '../armour.ts'
import { type Arm, armsOf, fists } from '../arms.ts'
import type { DamageType, Slot, Suit } from '../content/armour.ts'
import { spells } from '../content/magic.ts'
import type { Context, Play } from '../shape.ts'
import type { Character } from '../sheet.ts'
import { attackLevels } from './rolls.ts'
import type { Fight, Fighter } from './state.ts'
import { opponentsOf } from './turns.ts'

/** The same opponent as last time, or else the one who has the fewest on them. The hidden come last. */
export function suggestTarget(play: Play, fight: Fight, fighter: Fighter): Character | undefined {
  const opponents = opponentsOf(play, fight, fighter)
  const isGms = play.character(fighter.id).role === 'foe'
  const known = opponents.filter(({ hidden }) => !hidden)
  const assailants = ({ id }: Character): number =>
    fight.order.filter((each) => fight.fighters[each]?.target === id).length
  const kept = known.find(({ id }) => id === fighter.target)
  return kept ?? best(known.length > 0 || !isGms ? known : opponents, (each) => -assailants(each))
}

/** The slots that the location die favours come first. */
const byLikelihood: readonly Slot[] = ['torso', 'shoulders', 'legs', 'head', 'hands', 'feet']

function stepsLost(context: Context, suit: Suit, slot: Slot, damage: DamageType): number {
  const { reduction, blocks } = protectionAt(context, suit, slot, damage)
  return blocks ? 10 : reduction
}

export function weakestZone(context: Context, suit: Suit, damage: DamageType): Slot {
  if (!suit.torso) return 'torso'
  return best(byLikelihood, (slot) => -stepsLost(context, suit, slot, damage)) ?? 'torso'
}

/** The arm that promises the most wound steps, allowing for the time to draw or load it. */
export function suggestArm(context: Context, character: Character, suit: Suit, destiny: number): Arm {
  const promise = (arm: Arm): number => {
    if (arm.spell && (spells.get(context, arm.spell)?.destiny ?? 0) > destiny) return Number.NEGATIVE_INFINITY
    const delay = (arm.weapon !== null && arm.weapon !== character.wielded ? 0.6 : 0) + (arm.loaded === 0 ? 0.9 : 0)
    const lost = stepsLost(context, suit, weakestZone(context, suit, arm.damage), arm.damage)
    return arm.steps - lost - delay + sum(attackLevels(context, character, arm)) / 5 - (arm === fists ? 0.5 : 0)
  }
  return best(armsOf(context, character), promise) ?? fists
}
