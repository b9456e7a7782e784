import { nonZero } from '../../../engine/rules/modifiers.ts'
import { chanceIn, type OddsQuery, oddsOf } from '../../../engine/runs/odds.ts'
import type { Id } from '../../../engine/state.ts'
import { modifier, type Test } from '../checks/checks.ts'
import { type Character, states, stepOf } from '../sheet/sheet.ts'
import type { Entities, TerresIndecises } from '../types.ts'
import { type Blow, cellAt, rollRanks, strike } from './blow.ts'

/** From the attacker's best to their worst. A wound goes by the state that it leaves the target in. */
export const blowOutcomes = ['knockedOut', ...states.toReversed(), 'harmless', 'defended', 'missed'] as const
export type BlowOutcome = (typeof blowOutcomes)[number]

export type Intent = Omit<Blow, 'attacker' | 'defender'> & { who: Id; target: Id }

/** IND-20 to IND-27, IND-43: a whole blow, against the suggested defence. It refuses without the target's sheet. */
export function blowQuery({ who, target, ...intent }: Intent): OddsQuery<TerresIndecises, BlowOutcome> {
  return {
    rule(play) {
      const [attacker, defender] = [play.character(who), play.character(target)]
      const { state, knockedOut } = defender
      const verdict = strike(play, { ...intent, attacker, defender })
      if (verdict !== 'hit') return verdict
      if (defender.knockedOut && !knockedOut) return 'knockedOut'
      return defender.state === state ? 'harmless' : defender.state
    },
  }
}

/** The chance that a blow costs its target two steps or more, or puts them out of the fight. */
export function maimingChance(entities: Entities, intent: Intent): number {
  const odds = oddsOf(entities, blowQuery(intent))
  const step = stepOf(entities.get(`character:${intent.target}`) as Character)
  const grave: BlowOutcome[] = ['knockedOut', 'coma', ...states.slice(step + 2, -1)]
  return grave.reduce((total, outcome) => total + chanceIn(odds, outcome), 0)
}

/** IND-21: one defence against an attack that has been declared with this level and this sum of modifiers. */
export function defenceQuery(
  level: number,
  bonus: number,
  defenceRoll: Test,
): OddsQuery<TerresIndecises, 'fended' | 'hit'> {
  const modifiers = nonZero(modifier(bonus, 'circumstances', 'IND-20'))
  const attackRoll: Test = { by: null, for: 'attack', rule: 'IND-20', level, modifiers }
  return {
    rule(play) {
      const { attack, defence } = rollRanks(play, attackRoll, defenceRoll)
      return cellAt(play, attack, defence).result === 'defended' ? 'fended' : 'hit'
    },
  }
}
