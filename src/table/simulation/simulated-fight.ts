import { type DieSource, seededDice } from '../../dice/rolling/sources.ts'
import { clone, isRecord, isSame, own } from '../../engine/data.ts'
import type { Command, Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import type { CommandCall, Dice, Grade, RollSpec } from '../../engine/play.ts'
import { type Condition, conditions, type Tactics } from '../../engine/rules/tactics.ts'
import { type Chooser, DryRun, throwDice } from '../../engine/runs/dry-run.ts'
import type { Fight, GameEvent, GameTypes, Id } from '../../engine/state.ts'
import { type Label, Refusal } from '../../engine/words/label.ts'
import { commandNamed } from '../commands/index.ts'
import { type Encounter, openingOf } from './encounter.ts'

export const maxRounds = 200
/** A round that takes more commands than this for each fighter is going nowhere. */
const maxCommands = 100

/**
 * Why a fight has no winner: all fell or fled; nobody can win; it passed the limit on rounds;
 * or the tactics asked for something that the rules refuse, which is a fault of ours.
 */
export const drawCauses = ['nobodyLeft', 'stalemate', 'tooLong', 'stuck'] as const
export type DrawCause = (typeof drawCauses)[number]

export interface Fate {
  /** The worst that they came to, even if they got better. */
  worst: Condition
  fled: boolean
}

export interface Outcome {
  winner: string | undefined
  draw: DrawCause | undefined
  refusal: Label | undefined
  rounds: number
  /** In the order of the encounter's fighters. */
  fates: Fate[]
  /** Whether any die bore on it. If not, every run is this same fight. */
  rolled: boolean
}

export function isAtLeast(condition: Condition, floor: Condition): boolean {
  return conditions.indexOf(condition) >= conditions.indexOf(floor)
}

/** Each run has dice of its own, so it does not matter where or in what order it is played. */
export function diceOfRun(seed: string, run: number): DieSource {
  return seededDice(`${seed}/${run}`)
}

function tacticFinder(game: Game, { fighters }: Encounter): (who: Id) => string {
  const tactics = new Map(fighters.map(({ id, tactic }) => [id, tactic]))
  return (who) => tactics.get(who) ?? game.tactics.names[0]
}

export function chooserOf(game: Game, encounter: Encounter): Chooser {
  const [tactics, tacticOf] = [game.tactics, tacticFinder(game, encounter)]
  return (who, question) => tactics.answer?.(tacticOf(who), question)
}

/** A game either takes a runaway out of the fight, or says that they have left. */
function hasFled(tactics: Tactics<GameTypes>, fight: Fight, who: Id): boolean {
  return !own(fight.fighters, who) || tactics.hasLeft?.(fight, who) === true
}

/** What is known of the fight under way. */
interface Progress {
  die: DieSource
  rolled: boolean
  round: number
  /** As it last was, even once it is over. */
  fight?: Fight
  followed?: CommandCall | undefined
  outcome?: Outcome
  /** Those whom the last command's events have named. Nobody else's condition can have changed. */
  named: Set<Id>
  worst: Map<Id, Condition>
}

function freshProgress(die: DieSource): Progress {
  return { die, rolled: false, round: 0, named: new Set(), worst: new Map() }
}

interface CheckedCall {
  call: CommandCall
  args: unknown
}

/** For each fighter. Older ones are forgotten, so that memory stays flat. */
const maxCheckedCalls = 16

/** Fights one encounter as often as asked, by the game's own commands and tactics. */
export class SimulatedFight extends DryRun<GameTypes> {
  readonly #game: Game
  readonly #encounter: Encounter
  readonly #tacticOf: (who: Id) => string
  /** By fighter. Tactics repeat a few calls, and checking one against its schema costs as much as running it. */
  readonly #checkedCalls = new Map<unknown, CheckedCall[]>()
  #progress = freshProgress(() => 1)

  constructor(game: Game, encounter: Encounter) {
    super(encounter.entities, chooserOf(game, encounter))
    this.#game = game
    this.#encounter = encounter
    this.#tacticOf = tacticFinder(game, encounter)
  }

  /** Plays one fight. `onCommand` hears of each command that went through, with its round. */
  play(die: DieSource, onCommand?: (call: CommandCall, round: number) => void): Outcome {
    this.reset()
    this.#progress = freshProgress(die)
    try {
      return this.#fightOut(onCommand)
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
      return { ...this.#judge('stuck'), refusal: thrown.reason }
    }
  }

  grade<G extends Grade>(dice: Dice, _spec: RollSpec, gradeOf: (total: number) => G): G {
    this.#progress.rolled = true
    return gradeOf(throwDice(this.#progress.die, dice))
  }

  flavour(dice: Dice): number {
    // Thrown all the same, so that a fight's log draws the same dice.
    return throwDice(this.#progress.die, dice)
  }

  report({ type, who }: GameEvent): void {
    // Closing a fight may wake those who were knocked out, so it is judged first.
    if (type === 'fightEnded') this.#progress.outcome ??= this.#judge('stalemate')
    if (who != null) this.#progress.named.add(who)
  }

  follow(command: CommandCall): void {
    this.#progress.followed = command
  }

  #fightOut(onCommand: ((call: CommandCall, round: number) => void) | undefined): Outcome {
    const [progress, { tactics }] = [this.#progress, this.#game]
    let call = openingOf(this.#encounter)
    for (let commands = 0; commands < maxCommands * this.#encounter.fighters.length; commands++) {
      this.#run(call)
      onCommand?.(call, progress.round)
      const [fight] = this.fights()
      if (progress.outcome || !fight) return progress.outcome ?? this.#judge('stalemate')
      progress.fight = fight
      for (const who of progress.named) this.#conditionOf(who)
      progress.named.clear()

      const round = tactics.round(fight)
      if (round > maxRounds) return this.#judge('tooLong')
      const next = progress.followed ?? tactics.next(this, fight, this.#tacticOf)
      if (!next) return this.#judge('stalemate')
      if (round > progress.round) commands = 0
      progress.round = round
      call = next
    }
    return this.#judge('stuck')
  }

  #run(call: CommandCall): void {
    // The opening and a game's own commands need none of the table's other entities.
    const command: Pick<Command, 'args' | 'run'> = commandNamed(this.#game, call.type)
    const who = isRecord(call.args) && call.args.who
    const known = this.#checkedCalls.get(who) ?? []
    let checked = known.find((each) => each.call.type === call.type && isSame(each.call.args, call.args))
    if (!checked) {
      checked = { call: clone(call), args: parse(command.args, call.args ?? {}) }
      this.#checkedCalls.set(who, [checked, ...known].slice(0, maxCheckedCalls))
    }
    this.#progress.followed = undefined
    // A copy, since a rule may keep a part of them in the state.
    command.run(this, clone(checked.args))
  }

  /** Also notes it, if it is their worst so far. */
  #conditionOf(who: Id): Condition {
    const { worst } = this.#progress
    const condition = this.#game.tactics.condition(this.character(who), this)
    if (isAtLeast(condition, worst.get(who) ?? 'unhurt')) worst.set(who, condition)
    return condition
  }

  /** The winner is the one side with somebody still up and still there. `otherwise` is why there may be several. */
  #judge(otherwise: DrawCause): Outcome {
    const { fight, worst, round, rolled } = this.#progress
    const standing = new Set<string>()
    const fates = this.#encounter.fighters.map(({ id, side }): Fate => {
      const isUp = !isAtLeast(this.#conditionOf(id), 'down')
      const isGone = fight !== undefined && hasFled(this.#game.tactics, fight, id)
      if (isUp && !isGone) standing.add(side)
      return { worst: worst.get(id) ?? 'unhurt', fled: isUp && isGone }
    })
    const draw = standing.size > 1 || otherwise === 'stuck' ? otherwise : standing.size === 0 ? 'nobodyLeft' : undefined
    const [winner] = draw ? [] : standing
    return { winner, draw, refusal: undefined, rounds: round, fates, rolled }
  }
}
