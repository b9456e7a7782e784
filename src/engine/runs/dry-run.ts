import type { RawEntities } from '../entities.ts'
import {
  type CommandCall,
  type Dice,
  type Grade,
  type Option,
  optionNamed,
  type Play,
  type Question,
  type RollSpec,
} from '../play.ts'
import type { GameTypes, Id } from '../state.ts'
import { Scratch } from './scratch.ts'
import { WorkingState } from './working-state.ts'

/** Makes a choice. Where it gives nothing, the suggested option is taken with no stake. */
export type Chooser = (who: Id, question: Question) => { option: string; stake?: number } | undefined

export function choose<O extends Option>(
  chooser: Chooser | undefined,
  who: Id,
  question: Question<O>,
): { choice: O; stake: number } {
  const wanted = chooser?.(who, question)
  const choice = (wanted && optionNamed(question, wanted.option)) ?? question.suggested
  return { choice, stake: Math.min(wanted?.stake ?? 0, question.stake?.most ?? 0) }
}

/** Plays a rule over and over from the same state, with no journal and no prompt: what odds and simulations share. */
export abstract class DryRun<S extends GameTypes> extends WorkingState<S> implements Play<S> {
  readonly #chooser: Chooser | undefined
  readonly #scratches = new Map<string, Scratch>()
  #newId = countedIds()

  constructor(entities: RawEntities, chooser: Chooser | undefined) {
    super(entities)
    this.#chooser = chooser
  }

  abstract grade<G extends Grade>(dice: Dice, spec: RollSpec, gradeOf: (total: number) => G): G
  abstract flavour(dice: Dice, spec: RollSpec): number
  abstract report(event: S['event']): void
  abstract follow(command: CommandCall): void

  protected copyOf(original: object, key: string): object {
    const scratch = this.#scratches.get(key) ?? new Scratch(original)
    this.#scratches.set(key, scratch)
    return scratch.fresh()
  }

  protected override reset(): void {
    super.reset()
    this.#newId = countedIds()
  }

  newId(): Id {
    return this.#newId()
  }

  roll(dice: Dice, spec: RollSpec): number {
    return this.grade(dice, spec, (total) => total)
  }

  ask<O extends Option>(who: Id, question: Question<O>): { choice: O; stake: number } {
    return choose(this.#chooser, who, question)
  }

  each<T, R>(items: readonly T[], rule: (item: T) => R): R[] {
    return items.map((item) => rule(item))
  }

  milestone(): boolean {
    return false
  }
}

/** Ids for a run that nobody keeps, the same each time. */
export function countedIds(): () => Id {
  let count = 0
  return () => `rehearsal-${++count}`
}

export function throwDice(die: (sides: number) => number, { count, sides }: Dice): number {
  let total = 0
  for (let thrown = 0; thrown < count; thrown++) total += die(sides)
  return total
}
