import type { Entities } from '../../engine/entities.ts'
import type { Game, Tone } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { CommandCall, Play } from '../../engine/play.ts'
import { chancesOf, type OddsQuery } from '../../engine/runs/odds.ts'
import type { GameTypes } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'

export interface Share {
  label: string
  tone: Tone
  /** From 0 to 1. */
  chance: number
  /** If it is sampled: half the width of its 95% interval. */
  margin?: number
}

/** A screen cannot wait for more than this: past it, odds are sampled. */
const maxPaths = 4000

/**
 * The odds of a rule, for an `OddsBar`, in the order of `outcomes`.
 * Nothing if the rule refuses, as it does when it needs a sheet that this seat may not see.
 */
export function sharesOf<S extends GameTypes, O extends string>(
  entities: Entities,
  query: OddsQuery<S, O>,
  outcomes: readonly O[],
  describe: (outcome: O) => Omit<Share, 'chance'>,
): Share[] | undefined {
  const chances = unlessRefused(() => chancesOf(entities, query, { paths: maxPaths }))
  if (!chances) return undefined
  return outcomes.map((outcome) => {
    const { value, low, high } = chances.of(outcome)
    return { ...describe(outcome), chance: value, ...(chances.samples && { margin: (high - low) / 2 }) }
  })
}

/** A query's `rule` that plays a whole command. Its outcome is `otherwise`, unless an event has settled it first. */
export function playing<S extends GameTypes, O extends string>(
  game: Game<S>,
  { type, args }: CommandCall,
  otherwise: O,
): (play: Play<S>) => O {
  const command = game.commands[type]
  let parsed: unknown
  return (play) => {
    if (!command) throw new Error(`No command ${type}`)
    parsed ??= parse(command.args, args)
    command.run(play, parsed)
    return otherwise
  }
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
