import { sum } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { blowOf, damageOf } from '../damage.ts'
import { isWastingAway } from '../hazards.ts'
import { armInHand, attacksOf } from '../profile.ts'
import type { Context } from '../shape.ts'
import { isAffordable, powerTerms, spellsKnown } from '../spells.ts'
import { hitPointsOf } from '../vitals.ts'
import { type Combatant, enemiesOf, sidesStanding, standing } from './field.ts'
import type { Intention } from './state.ts'

export interface Offence {
  intention: Intention
  /** Over a whole turn. */
  damage: number
}

/** SAN-28: the most that one fighter can do to another in a turn. A spell must do better than any weapon. */
export function bestOffence(context: Context, attacker: Combatant, victim: Combatant, mayCast = true): Offence {
  const { modifier } = attacker.fighter
  const target = victim.character.id
  const inHand = armInHand(attacker)
  let arm = inHand
  let most = -1
  for (const each of attacker.arms) {
    const damage = damageOf(context, blowOf(attacker, each, modifier), victim) * attacksOf(attacker, each)
    if (damage < most || (damage === most && each !== inHand)) continue
    arm = each
    most = damage
  }
  let offence: Offence = { intention: { action: 'attack', weapon: arm.id, targets: [target] }, damage: most }
  for (const known of mayCast ? spellsKnown(context, attacker.character) : []) {
    if (known.spell.kind !== 'damage' || !isAffordable(known)) continue
    // A fixed power is worth no more mana than the least.
    const mana = known.spell.power === undefined ? known.most : known.least
    const raw = sum(powerTerms(attacker, known.spell, mana)) + modifier
    const damage = damageOf(context, { kind: 'magic', raw }, victim)
    if (damage <= offence.damage) continue
    offence = { intention: { action: 'spell', weapon: inHand.id, spell: known.id, mana, target }, damage }
  }
  return offence
}

/** The turns that one fighter needs to fell another, left to themselves. Nothing if they never will. */
export function turnsToFell(context: Context, attacker: Combatant, victim: Combatant): number | undefined {
  const spender = { ...attacker, character: { ...attacker.character } }
  let left = hitPointsOf(victim.character)
  for (let turns = 0; ; turns++) {
    if (left <= 0) return turns
    const { intention, damage } = bestOffence(context, spender, victim)
    if (damage === 0) return undefined
    if (intention.action !== 'spell') return turns + Math.ceil(left / damage)
    spender.character.mana -= intention.mana
    left -= damage
  }
}

export interface Outlook {
  stalemate: boolean
  /** The sides whose enemies will lose nothing. */
  powerless: string[]
}

/** SAN-28 */
export function outlookOf(context: Context, field: readonly Combatant[], mayCast?: (who: Id) => boolean): Outlook {
  const threatens = (attacker: Combatant): boolean =>
    enemiesOf(attacker, field).some(
      (victim) =>
        bestOffence(context, attacker, victim, mayCast?.(attacker.character.id)).damage > 0 ||
        isWastingAway(context, victim.character),
    )
  const [sides, fit] = [sidesStanding(field), standing(field)]
  const powerless = sides.filter((side) => !fit.some((each) => each.fighter.side === side && threatens(each)))
  return { stalemate: sides.length > 1 && powerless.length === sides.length, powerless }
}
