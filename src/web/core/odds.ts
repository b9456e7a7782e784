import type { Tone } from '../../engine/game.ts'
import { Refusal } from '../../engine/label.ts'
import { chanceIn, type OddsQuery, oddsOf } from '../../engine/odds.ts'
import type { Entities, Shape } from '../../engine/state.ts'

export interface Share {
  label: string
  tone: Tone
  /** From 0 to 1. */
  chance: number
}

/**
 * The exact odds of a rule, for an `OddsBar`, in the order of `outcomes`.
 * Nothing if the rule refuses, as it does when it needs a sheet that this seat may not see.
 */
export function sharesOf<S extends Shape, O extends string>(
  entities: Entities,
  query: OddsQuery<S, O>,
  outcomes: readonly O[],
  describe: (outcome: O) => Omit<Share, 'chance'>,
): Share[] | undefined {
  const odds = unlessRefused(() => oddsOf(entities, query))
  return odds && outcomes.map((outcome) => ({ ...describe(outcome), chance: chanceIn(odds, outcome) }))
}

/** For a preview of a form that may not be filled in yet. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined
    throw thrown
  }
}

/** Never rounds a possible thing to 0 or an uncertain one to 100. */
export function percent(chance: number, language: string): string {
  const format = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 })
  if (chance > 0 && chance < 0.001) return `< ${format.format(0.001)}`
  return chance > 0.999 && chance < 1 - 1e-9 ? `> ${format.format(0.999)}` : format.format(chance)
}
