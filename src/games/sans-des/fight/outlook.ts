import type { Id } from '../../../engine/state.ts'
import type { Arm } from '../gear/gear.ts'
import { type Blow, blowOf, damageOf } from '../health/damage.ts'
import { isWastingAway } from '../health/hazards.ts'
import { hitPointsOf, isStanding } from '../health/vitals.ts'
import { isAffordable, spellBlow, spellsKnown } from '../magic/spells.ts'
import { armInHand, attacksOf } from '../sheet/profile.ts'
import type { Context } from '../types.ts'
import { type Combatant, isEnemy, type Lineup, sidesStanding } from './lineup.ts'

/** A way to hurt someone: a weapon or, with the weapon in hand, a spell. */
export interface Offence {
  arm: Arm
  casting?: { spell: Id; mana: number }
  blow: Blow
  /** In a turn. */
  count: number
}

/** In order of preference: the weapon in hand, the others, then the spells. */
export function offencesOf(context: Context, attacker: Combatant, mayCast = true): Offence[] {
  const { modifier } = attacker.fighter
  const inHand = armInHand(attacker)
  const arms = [inHand, ...attacker.arms.filter((arm) => arm !== inHand)]
  const offences = arms.map(
    (arm): Offence => ({ arm, blow: blowOf(attacker, arm, modifier), count: attacksOf(attacker, arm) }),
  )
  if (!mayCast) return offences
  for (const known of spellsKnown(context, attacker.character)) {
    if (known.spell.kind !== 'damage' || !isAffordable(known)) continue
    // A fixed power is worth no more mana than the least.
    const mana = known.spell.power === undefined ? known.most : known.least
    const blow = spellBlow(attacker, known.spell, mana, modifier)
    offences.push({ arm: inHand, casting: { spell: known.id, mana }, blow, count: 1 })
  }
  return offences
}

interface BestOffence {
  offence: Offence
  damage: number
}

/** SAN-28: the first of those that do the most to this victim in a turn. Bare hands are always among them. */
export function bestOf(context: Context, offences: readonly Offence[], victim: Combatant): BestOffence {
  return offences
    .map((offence) => ({ offence, damage: damageOf(context, offence.blow, victim) * offence.count }))
    .reduce((best, each) => (each.damage > best.damage ? each : best))
}

export function bestOffence(context: Context, attacker: Combatant, victim: Combatant): BestOffence {
  return bestOf(context, offencesOf(context, attacker), victim)
}

/** The turns that one fighter needs to fell another, left to themselves. Nothing if they never will. */
export function turnsToFell(context: Context, attacker: Combatant, victim: Combatant): number | undefined {
  const spender = { ...attacker, character: { ...attacker.character } }
  let left = hitPointsOf(victim.character)
  for (let turns = 0; ; turns++) {
    if (left <= 0) return turns
    const { offence, damage } = bestOffence(context, spender, victim)
    if (damage === 0) return undefined
    if (!offence.casting) return turns + Math.ceil(left / damage)
    spender.character.mana -= offence.casting.mana
    left -= damage
  }
}

export interface Outlook {
  stalemate: boolean
  /** The sides whose enemies will lose nothing. */
  powerless: string[]
}

/** SAN-28 */
export function outlookOf(context: Context, lineup: Lineup, mayCast?: (who: Id) => boolean): Outlook {
  const isThreat = (attacker: Combatant): boolean => {
    if (!isStanding(attacker.character)) return false
    const offences = offencesOf(context, attacker, mayCast?.(attacker.character.id))
    const suffers = (victim: Combatant): boolean =>
      bestOf(context, offences, victim).damage > 0 || isWastingAway(context, victim.character)
    return lineup.some((other) => isEnemy(attacker, other) && suffers(other))
  }
  const sides = sidesStanding(lineup)
  const powerless = sides.filter((side) => !lineup.some((each) => each.fighter.side === side && isThreat(each)))
  return { stalemate: sides.length > 1 && powerless.length === sides.length, powerless }
}
