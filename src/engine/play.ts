import type { Content } from './rules/content.ts'
import type { Clock, GameTypes, Id } from './state.ts'
import type { Label } from './words/label.ts'

export interface Dice {
  count: number
  sides: number
}

export function d(sides: number, count = 1): Dice {
  return { count, sides }
}

/** Ten-sided dice show their highest result as 0, and a pair of them as 00. */
export function readsZeroAsHighest(sides: number): boolean {
  return sides === 10 || sides === 100
}

/** One figure that feeds a roll. */
export interface Modifier {
  value: number
  label: Label
  rule?: string
  /** The character whose figure this is, when not the roller's: it is as secret as their sheet. */
  of?: Id
  /** Known to the GM alone. */
  secret?: true
}

export function sum(modifiers: readonly Modifier[]): number {
  let total = 0
  for (const { value } of modifiers) total += value
  return total
}

/** The arithmetic behind a roll. */
export interface Working {
  /** The score that is tested. */
  score?: Modifier
  modifiers: readonly Modifier[]
  /** Whether the modifiers move the number to reach, or are added to the dice. */
  on: 'target' | 'dice'
  target?: number
  /** Whatever else bore on the verdict. */
  remarks?: { label: Label; rule?: string }[]
}

/** The score and its modifiers. */
export function figuresOf(working: Working | undefined): readonly Modifier[] {
  return working?.score ? [working.score, ...working.modifiers] : (working?.modifiers ?? [])
}

export interface RollSpec {
  by: Id | null
  /** With `by`, this keys the dice while a command waits. It is worded by `roll.<for>` unless there is a label. */
  for: string
  rule: string
  label?: Label
  working?: Working
  /** Its grade is the verdict of its card, unless a later roll or event gives another. */
  decisive?: boolean
  /** Shown only with the arithmetic. */
  minor?: boolean
  /** Never asked of someone who rolls real dice. */
  automatic?: boolean
  /** Players see neither the roll nor that it was made. */
  secret?: boolean
}

export type Grade = string | number | boolean

/** What the context reports of each roll, so that a rule needs only the grade. */
export interface Rolled {
  type: 'rolled'
  who: Id | null
  label: Label
  rule: string
  sides: number
  faces: number[]
  grade?: string
  working?: Working
  typed?: true
  decisive?: true
  minor?: true
  secret?: true
}

export interface Option {
  id: string
  label: Label
  /** What a standing order calls this option, if not by its id. */
  kind?: string
  hint?: Label
  /** For the game's own screens, such as the check whose odds to show. Never a secret. */
  detail?: unknown
}

export interface Question<O extends Option = Option> {
  /** Worded by `prompt.<for>`. */
  for: string
  rule: string
  options: readonly O[]
  /** What a standing order or a tactic picks. */
  suggested: O
  /** Points that may be staked along with the choice. */
  stake?: { label: Label; most: number }
  /** For the GM to answer, whoever holds the character, and never by standing order. */
  gm?: true
}

/** The option that has this id or, failing that, this kind. Among several of a kind, the suggested one wins. */
export function optionNamed<O extends Option>({ options, suggested }: Question<O>, name: string): O | undefined {
  return options.find(({ id }) => id === name) ?? [suggested, ...options].find(({ kind }) => kind === name)
}

export interface CommandCall {
  type: string
  args?: unknown
}

/** What a sheet's figures may depend on. Every seat knows it, so a page can work them out too. */
export interface Context<S extends GameTypes = GameTypes> {
  readonly clock: Clock
  readonly settings: S['settings']
  readonly content: Content
  /** The GM is choosing, so the lists also offer what is backstage. Never set for a rule. */
  readonly isGm?: boolean
}

/**
 * All that a rule may touch. A rule is synchronous and deterministic: it changes the entities it is
 * handed, gets chance and choices here, and reports what happened. See docs/architecture.md.
 */
export interface Play<S extends GameTypes = GameTypes> extends Context<S> {
  /** Unlike other entities it is not copied: replace it whole. */
  content: Content
  readonly world: S['world']

  /** Refuses the command if there is no such character. */
  character(id: Id): S['character']
  characters(): S['character'][]
  fight(id: Id): S['fight']
  fightOf(who: Id): S['fight'] | undefined
  fights(): S['fight'][]
  has(kind: 'character' | 'fight', id: Id): boolean
  count(kind: 'character' | 'fight'): number
  put<K extends 'character' | 'fight'>(kind: K, entity: S[K]): void
  remove(kind: 'character' | 'fight', id: Id): void
  newId(): Id

  /** The sum of the dice. Exact odds follow every sum. */
  roll(dice: Dice, spec: RollSpec): number
  /** Only the grade of the sum, so that exact odds follow each grade once. */
  grade<G extends Grade>(dice: Dice, spec: RollSpec, gradeOf: (total: number) => G): G
  /** A roll that changes no outcome, and that exact odds do not follow. */
  flavour(dice: Dice, spec: RollSpec): number

  ask<O extends Option>(who: Id, question: Question<O>): { choice: O; stake: number }
  /** Runs a rule for each item, so that all their prompts open at once. */
  each<T, R>(items: readonly T[], rule: (item: T) => R): R[]
  report(event: S['event']): void

  /** A long rule calls this between its steps. True if a prompt follows: it must stop, so that what came before is kept. */
  milestone(): boolean
  /** Asks for another command once this one is committed. */
  follow(command: CommandCall): void
}
