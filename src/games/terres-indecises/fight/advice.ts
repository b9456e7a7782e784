import { best } from '../../../engine/data.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { DamageType, Slot, Suit } from '../content/armour.ts'
import { spells } from '../content/magic.ts'
import { protectionAt } from '../gear/armour.ts'
import { type Arm, armsOf, fists } from '../gear/arms.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { attackLevel } from './rolls.ts'
import { lastOpponentOf, opponentsOf, type Sheets } from './rules.ts'
import type { Fight, Fighter } from './state.ts'
import { inOrder } from './state.ts'

/** The same opponent as last time, or else the one who has the fewest on them. The hidden come last. */
export function suggestTarget(play: Sheets, fight: Fight, fighter: Fighter): Character | undefined {
  const kept = lastOpponentOf(play, fight, fighter)
  if (kept && !kept.hidden) return kept
  const opponents = opponentsOf(play, fight, fighter)
  const known = opponents.filter(({ hidden }) => !hidden)
  const targets = inOrder(fight).map(({ target }) => target)
  const seesNobody = known.length === 0 && !inParty(play.character(fighter.id))
  return best(seesNobody ? opponents : known, ({ id }) => -targets.filter((target) => target === id).length)
}

/** The slots that the location die favours come first. */
const byLikelihood: readonly Slot[] = ['torso', 'shoulders', 'legs', 'head', 'hands', 'feet']

function stepsStopped(context: Context, suit: Suit, slot: Slot, damage: DamageType): number {
  const { reduction, blocks } = protectionAt(context, suit, slot, damage)
  return blocks ? 10 : reduction
}

export function weakestZone(context: Context, suit: Suit, damage: DamageType): Slot {
  if (!suit.torso) return 'torso'
  return best(byLikelihood, (slot) => -stepsStopped(context, suit, slot, damage)) ?? 'torso'
}

/** Roughly in wound steps, allowing for the time to draw or load the arm. */
function worthOf(context: Context, character: Character, suit: Suit, arm: Arm): number {
  const delay = (arm.weapon !== null && arm.weapon !== character.wielded ? 0.6 : 0) + (arm.loaded === 0 ? 0.9 : 0)
  const stopped = stepsStopped(context, suit, weakestZone(context, suit, arm.damage), arm.damage)
  return arm.steps - stopped - delay + attackLevel(context, character, arm) / 5 - (arm === fists ? 0.5 : 0)
}

export function suggestArm(context: Context, character: Character, suit: Suit, destiny: number): Arm {
  let choice = fists
  let highest = Number.NEGATIVE_INFINITY
  for (const arm of armsOf(context, character)) {
    // Bare hands are a last resort, and a spell must be paid for.
    if (arm === fists ? highest >= 0 : arm.spell && (spells.get(context, arm.spell)?.destiny ?? 0) > destiny) continue
    const worth = worthOf(context, character, suit, arm)
    if (worth <= highest) continue
    choice = arm
    highest = worth
  }
  return choice
}
