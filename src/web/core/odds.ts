import { roundedShares } from '../../dice/odds/shares.ts'
import type { Entities } from '../../engine/entities.ts'
import type { ArgsOf, CallOf, Command, Tone } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { Play } from '../../engine/play.ts'
import { chancesOf, type OddsQuery } from '../../engine/runs/odds.ts'
import type { GameTypes } from '../../engine/state.ts'
import { Refusal } from '../../engine/words/label.ts'
import { type Translator, wordFor } from '../words.ts'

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

export type Describe<O> = (outcome: O) => Omit<Share, 'chance'>

/** The odds of a rule, for an `OddsBar`, in the order of `outcomes`. It throws the rule's refusal. */
export function sharesOrRefuse<S extends GameTypes, O extends string>(
  entities: Entities,
  query: OddsQuery<S, O>,
  outcomes: readonly O[],
  describe: Describe<O>,
): Share[] {
  const chances = chancesOf(entities, query, { paths: maxPaths })
  return outcomes.map((outcome) => {
    const { value, low, high } = chances.of(outcome)
    return { ...describe(outcome), chance: value, ...(chances.samples && { margin: (high - low) / 2 }) }
  })
}

/** The same, or nothing if the rule refuses, as it does when it needs a sheet that this seat may not see. */
export function sharesOf<S extends GameTypes, O extends string>(
  ...args: Parameters<typeof sharesOrRefuse<S, O>>
): Share[] | undefined {
  return unlessRefused(() => sharesOrRefuse(...args))
}

/** Describes outcomes that are the game's own grades. */
export function asGrade(t: Translator, grades: Readonly<Record<string, Tone>>): Describe<string> {
  return (grade) => ({ label: t(wordFor('grade', grade)), tone: grades[grade] ?? 'plain' })
}

/** A query's `rule` that plays a whole command. Its outcome is `otherwise`, unless an event has settled it first. */
export function playing<S extends GameTypes, Commands, O extends string>(
  commands: Commands & Record<string, Command<S>>,
  { type, args }: NoInfer<CallOf<ArgsOf<Commands>>>,
  otherwise: O,
): (play: Play<S>) => O {
  const command: Command<S> = commands[type]
  let parsed: unknown
  return (play) => {
    parsed ??= parse(command.args, args)
    command.run(play, parsed)
    return otherwise
  }
}

/** The result, or the refusal that stands in its way. */
export function tried<T>(work: () => T): T | Refusal {
  try {
    return work()
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown
    throw thrown
  }
}

/** For a preview of a form that may not be filled in yet. */
export function unlessRefused<T>(work: () => T): T | undefined {
  const result = tried(work)
  return result instanceof Refusal ? undefined : result
}

/** Never rounds a possible thing to 0 or an uncertain one to 100. */
export function percent(chance: number, language: string): string {
  const format = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 })
  if (chance > 0 && chance < 0.001) return `< ${format.format(0.001)}`
  return chance > 0.999 && chance < 1 - 1e-9 ? `> ${format.format(0.999)}` : format.format(chance)
}

/** The chance of success, and each share, rounded so that the shares total 100% and the successes that chance. */
export function rounded(shares: readonly Share[]): { success: number; chances: number[] } {
  const isSuccess = ({ tone }: Share): boolean => tone === 'great' || tone === 'good'
  const sum = (chances: number[]): number => chances.reduce((total, chance) => total + chance, 0)
  const good = shares.map((share) => (isSuccess(share) ? share.chance : 0))
  const bad = shares.map((share) => (isSuccess(share) ? 0 : share.chance))
  const [success = 0] = roundedShares([sum(good)], 1000)
  const goodShown = roundedShares(good, 1000, { total: success })
  const badShown = roundedShares(bad, 1000, { total: sum(good) + sum(bad) - success })
  return { success, chances: shares.map((share, index) => (isSuccess(share) ? goodShown : badShown)[index] ?? 0) }
}
