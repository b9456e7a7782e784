import { clone, own } from '../data.ts'
import type { GameEntities, RawEntities } from '../entities.ts'
import type { CommandCall, Dice, Grade, Option, Play, Question, Rolled, RollSpec } from '../play.ts'
import type { GameEvent, GameTypes, Id } from '../state.ts'
import type { Label } from '../words/label.ts'
import { refuse, wordFor } from '../words/shared.ts'
import { WorkingState } from './working-state.ts'

export interface Answer {
  option: string
  stake: number
}

/** What a command has been given so far, keyed by who, purpose and occurrence. */
export interface RunInputs {
  dice: Record<string, { sides: number; faces: number[]; typed?: true }>
  answers: Record<string, Answer>
  ids: Id[]
}

export function noInputs(): RunInputs {
  return { dice: {}, answers: {}, ids: [] }
}

/** Where a run gets the dice and answers that it has not been given yet. Returning nothing opens a prompt. */
export interface Sources {
  faces(dice: Dice, spec: RollSpec): number[] | undefined
  answer(who: Id, question: Question): Answer | undefined
  newId(): Id
}

export interface ChoicePrompt extends Omit<Question, 'suggested'> {
  kind: 'choice'
  key: string
  who: Id
  suggested: string
}

export interface DicePrompt {
  kind: 'dice'
  key: string
  who: Id | null
  label: Label
  rule: string
  dice: Dice
  secret: boolean
}

export type Prompt = ChoicePrompt | DicePrompt

export interface Run {
  /** None if the rule ran to its end. */
  prompts: Prompt[]
  events: GameEvent[]
  /** Every entity that was read, as the rule left it. */
  copies: ReadonlyMap<string, unknown>
  /** The keys of all that its result depends on: those entities, those it only asked after, and `listKeys`. */
  reads: string[]
  memory: RunInputs
  /** The command to run next, with the dice already rolled for it. */
  follow?: { command: CommandCall; memory: RunInputs }
}

export function isLegal(question: Pick<Question, 'options' | 'stake'>, { option, stake }: Answer): boolean {
  return question.options.some(({ id }) => id === option) && stake >= 0 && stake <= (question.stake?.most ?? 0)
}

/** Among a run's `reads`, these say that it depends on which characters, or which fights, exist. */
export const listKeys = { character: 'characters', fight: 'fights' } as const

/** Thrown to unwind a rule that lacks an answer. */
const waiting = Symbol('waiting')

/** A running rule blocks every table of its server, so it may read only this many sheets: a few tenths of a second. */
const maxSheetReads = 500_000

class LiveRun<S extends GameTypes, E> extends WorkingState<S, E> implements Play<S> {
  readonly events: GameEvent[] = []
  readonly prompts: Prompt[] = []
  readonly askedAfter = new Set<string>()
  milestones = 0
  next: CommandCall | undefined
  readonly #memory: RunInputs
  readonly #sources: Sources
  readonly #lastMilestone: number
  readonly #counts = new Map<string, number>()
  #ids = 0
  #sheetReads = 0

  constructor(entities: RawEntities, memory: RunInputs, sources: Sources, lastMilestone: number) {
    super(entities)
    this.#memory = memory
    this.#sources = sources
    this.#lastMilestone = lastMilestone
  }

  protected copyOf(original: object): object {
    return clone(original)
  }

  override characters(): S['character'][] {
    const characters = super.characters()
    this.askedAfter.add(listKeys.character)
    this.#sheetReads += characters.length
    return this.#sheetReads > maxSheetReads ? refuse('tooHeavy', { count: characters.length }) : characters
  }

  override fights(): S['fight'][] {
    this.askedAfter.add(listKeys.fight)
    return super.fights()
  }

  override has(kind: 'character' | 'fight', id: Id): boolean {
    this.askedAfter.add(`${kind}:${id}`)
    return super.has(kind, id)
  }

  /** Counting characters only checks their limit. It is not a read, or undoing one arrival would undo all later ones. */
  override count(kind: 'character' | 'fight'): number {
    if (kind === 'fight') this.askedAfter.add(listKeys.fight)
    return super.count(kind)
  }

  newId(): Id {
    const id = this.#memory.ids[this.#ids] ?? this.#sources.newId()
    this.#memory.ids[this.#ids++] = id
    return id
  }

  roll(dice: Dice, spec: RollSpec): number {
    return this.grade(dice, spec, (total) => total)
  }

  flavour(dice: Dice, spec: RollSpec): number {
    return this.roll(dice, { ...spec, automatic: true, minor: true })
  }

  grade<G extends Grade>(dice: Dice, spec: RollSpec, gradeOf: (total: number) => G): G {
    const label = spec.label ?? wordFor('roll', spec.for)
    const { faces, typed } = this.#throw(dice, spec, label)
    const grade = gradeOf(faces.reduce((total, face) => total + face, 0))
    const rolled: Rolled = { type: 'rolled', who: spec.by, label, rule: spec.rule, sides: dice.sides, faces }
    if (typeof grade === 'string') rolled.grade = grade
    if (spec.working) rolled.working = spec.working
    if (typed) rolled.typed = true
    if (spec.decisive) rolled.decisive = true
    if (spec.minor) rolled.minor = true
    if (spec.secret) rolled.secret = true
    this.report(rolled)
    return grade
  }

  ask<O extends Option>(who: Id, question: Question<O>): { choice: O; stake: number } {
    const key = this.#key('ask', who, question.for)
    const known = own(this.#memory.answers, key)
    const answer = known && isLegal(question, known) ? known : this.#sources.answer(who, question)
    const choice = question.options.find(({ id }) => id === answer?.option)
    if (!answer || !choice) {
      delete this.#memory.answers[key]
      return this.#wait({ ...question, kind: 'choice', key, who, suggested: question.suggested.id })
    }
    this.#memory.answers[key] = answer
    return { choice, stake: answer.stake }
  }

  each<T, R>(items: readonly T[], rule: (item: T) => R): R[] {
    const results: R[] = []
    for (const item of items) {
      try {
        results.push(rule(item))
      } catch (thrown) {
        if (thrown !== waiting) throw thrown
      }
    }
    if (results.length < items.length) throw waiting
    return results
  }

  report(event: GameEvent): void {
    this.events.push(clone(event))
  }

  milestone(): boolean {
    return ++this.milestones === this.#lastMilestone
  }

  follow(command: CommandCall): void {
    this.next = command
  }

  /** What was rolled or answered past the point where this run stopped. Rolling it again would bias it. */
  memoryLeft(): RunInputs {
    return { dice: this.#unused(this.#memory.dice), answers: this.#unused(this.#memory.answers), ids: [] }
  }

  /** Keyed afresh, for a run that starts where this one stopped. */
  #unused<T>(known: Record<string, T>): Record<string, T> {
    const left: Record<string, T> = {}
    for (const [key, value] of Object.entries(known)) {
      const series = key.slice(0, key.lastIndexOf('/'))
      const occurrence = Number(key.slice(series.length + 1)) - (this.#counts.get(series) ?? 0)
      if (occurrence > 0) left[`${series}/${occurrence}`] = value
    }
    return left
  }

  #throw(dice: Dice, spec: RollSpec, label: Label): RunInputs['dice'][string] {
    const key = this.#key('roll', spec.by, spec.for)
    const known = own(this.#memory.dice, key)
    if (known?.sides === dice.sides && known.faces.length === dice.count) return known
    const faces =
      this.#sources.faces(dice, spec) ??
      this.#wait({ kind: 'dice', key, who: spec.by, label, rule: spec.rule, dice, secret: spec.secret ?? false })
    const thrown = { sides: dice.sides, faces }
    this.#memory.dice[key] = thrown
    return thrown
  }

  #key(kind: string, who: Id | null, purpose: string): string {
    const series = `${kind}/${who ?? ''}/${purpose}`
    const occurrence = (this.#counts.get(series) ?? 0) + 1
    this.#counts.set(series, occurrence)
    return `${series}/${occurrence}`
  }

  #wait(prompt: Prompt): never {
    this.prompts.push(clone(prompt))
    throw waiting
  }
}

/**
 * Runs a rule from its start, live, with real dice or from a script: the sources make the difference.
 * If an answer is missing the run stops with its prompts; add the answer to its memory and run again.
 */
export function runRule<S extends GameTypes, E = GameEntities<S>>(
  entities: RawEntities,
  rule: (play: Play<S> & WorkingState<S, E>) => void,
  sources: Sources,
  given: RunInputs = noInputs(),
): Run {
  const memory = clone(given)
  const runUpTo = (lastMilestone: number): LiveRun<S, E> => {
    const play = new LiveRun<S, E>(entities, memory, sources, lastMilestone)
    try {
      rule(play)
    } catch (thrown) {
      if (thrown !== waiting) throw thrown
    }
    return play
  }
  const whole = runUpTo(Number.POSITIVE_INFINITY)
  // A long rule that ends on a prompt is run again up to its last milestone, so that its earlier steps are kept.
  const cut = whole.prompts.length > 0 && whole.milestones > 1
  const play = cut ? runUpTo(whole.milestones) : whole
  const reads = [...new Set([...play.copies.keys(), ...play.askedAfter])]
  const run: Run = { prompts: play.prompts, events: play.events, copies: play.copies, reads, memory }
  if (play.next) run.follow = { command: play.next, memory: cut ? play.memoryLeft() : noInputs() }
  return run
}
