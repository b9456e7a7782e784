import { type DieSource, seededDice } from '../../dice/sources.ts'
import { interned, own } from '../../engine/data.ts'
import type { Command, Game } from '../../engine/game.ts'
import { type Label, Refusal } from '../../engine/label.ts'
import type { CommandCall, Dice, Grade, RollSpec } from '../../engine/play.ts'
import { type Chooser, Rehearsal, throwDice } from '../../engine/rehearsal.ts'
import type { Character, Fight, GameEvent, Id, Shape } from '../../engine/state.ts'
import type { Condition, Tactics } from '../../engine/tactics.ts'
import { Arguments } from './arguments.ts'
import { commandNamed, type Encounter, openingOf } from './encounter.ts'

export const mostRounds = 200
/** A round that takes more commands than this for each fighter is going nowhere. */
const mostCommands = 100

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

function gravity(condition: Condition): number {
  return condition === 'unhurt' ? 0 : condition === 'hurt' ? 1 : condition === 'down' ? 2 : 3
}

export function isAtLeast(condition: Condition, floor: Condition): boolean {
  return gravity(condition) >= gravity(floor)
}

/** Each run has dice of its own, so it does not matter where or in what order it is played. */
export function diceOfRun(seed: string, run: number): DieSource {
  return seededDice(`${seed}/${run}`)
}

function tacticFinder(game: Game, { fighters }: Encounter): (who: Id) => string {
  const [usual] = game.tactics.names
  const others = new Map(fighters.flatMap(({ id, tactic }) => (tactic === usual ? [] : [[id, interned(tactic)]])))
  return (who) => (others.size > 0 && others.get(who)) || usual
}

export function chooserOf(game: Game, encounter: Encounter): Chooser {
  const [tactics, tacticOf] = [game.tactics, tacticFinder(game, encounter)]
  return (who, question) => tactics.answer?.(tacticOf(who), question)
}

/** A game either takes a runaway out of the fight, or says that they have left. */
function hasFled(tactics: Tactics<Shape>, fight: Fight, who: Id): boolean {
  return !own(fight.fighters, who) || tactics.hasLeft?.(fight, who) === true
}

interface Known {
  type: string
  command: Pick<Command, 'run'>
  args: Arguments
}

interface Watched {
  id: Id
  side: string
  worst: Condition
  isNamed: boolean
  namedBefore: Watched | undefined
  /** Once it has been read in this fight. */
  character: Character | undefined
}

/** Fights one encounter as often as asked, by the game's own commands and tactics. */
export class Bout extends Rehearsal<Shape> {
  readonly #game: Game
  readonly #tactics: Tactics<Shape>
  readonly #tacticOf: (who: Id) => string
  readonly #opening: CommandCall
  readonly #watched: Watched[]
  readonly #byId: Map<Id, Watched>
  /** The last of those whom an event has named since they were looked at. */
  #named: Watched | undefined
  #lastNamed: Id = ''
  readonly #commands = new Map<string, Known>()
  #lastCommand: Known | undefined
  #die: DieSource = () => 1
  #rolled = false
  #running: Fight | undefined
  /** As it last was, even once it is over. */
  #fight: Fight | undefined
  #followed: CommandCall | undefined
  #round = 0
  #outcome: Outcome | undefined

  constructor(game: Game, encounter: Encounter) {
    super(encounter.entities, chooserOf(game, encounter))
    this.#game = game
    this.#tactics = game.tactics
    this.#tacticOf = tacticFinder(game, encounter)
    this.#opening = openingOf(encounter)
    this.#watched = encounter.fighters.map(({ id, side }) => ({
      id: interned(id),
      side,
      worst: 'unhurt',
      isNamed: false,
      namedBefore: undefined,
      character: undefined,
    }))
    this.#byId = new Map(this.#watched.map((each) => [each.id, each]))
  }

  /** Plays one fight. `onCommand` hears of each command that went through, with its round. */
  play(die: DieSource, onCommand?: (call: CommandCall, round: number) => void): Outcome {
    this.rewind()
    this.#die = die
    this.#rolled = false
    this.#round = 0
    this.#running = this.#fight = this.#followed = this.#outcome = undefined
    for (const each of this.#watched) each.worst = 'unhurt'
    this.#forgetCharacters()
    try {
      return this.#fightOut(onCommand)
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
      return { ...this.#judge('stuck'), refusal: thrown.reason }
    }
  }

  grade<G extends Grade>(dice: Dice, _spec: RollSpec, gradeOf: (total: number) => G): G {
    this.#rolled = true
    return gradeOf(throwDice(this.#die, dice))
  }

  flavour(dice: Dice): number {
    // Thrown all the same, so that a fight's log draws the same dice.
    return throwDice(this.#die, dice)
  }

  report({ type, who }: GameEvent): void {
    // Closing a fight may wake those who were knocked out, so it is judged first.
    if (type === 'fightEnded') this.#outcome ??= this.#judge('stalemate')
    if (who == null || who === this.#lastNamed) return
    this.#lastNamed = who
    const watched = this.#byId.get(who)
    if (!watched || watched.isNamed) return
    watched.isNamed = true
    watched.namedBefore = this.#named
    this.#named = watched
  }

  override put<K extends 'character' | 'fight'>(kind: K, entity: Shape[K]): void {
    super.put(kind, entity)
    if (kind === 'fight') this.#running = entity as Fight
    else this.#forgetCharacters()
  }

  override remove(kind: 'character' | 'fight', id: Id): void {
    super.remove(kind, id)
    if (kind === 'fight') this.#running = undefined
    else this.#forgetCharacters()
  }

  follow(command: CommandCall): void {
    this.#followed = command
  }

  #fightOut(onCommand: ((call: CommandCall, round: number) => void) | undefined): Outcome {
    let call = this.#opening
    for (let commands = 0; commands < mostCommands * this.#watched.length; commands++) {
      const { command, args } = this.#command(call.type)
      this.#followed = undefined
      command.run(this, args.of(call.args))
      onCommand?.(call, this.#round)
      const fight = this.#running
      if (this.#outcome || !fight) return this.#outcome ?? this.#judge('stalemate')
      if (this.#fight !== fight) this.#fight = fight
      this.#lookAtNamed()

      const round = this.#tactics.round(fight)
      if (round > mostRounds) return this.#judge('tooLong')
      const next: CommandCall | undefined = this.#followed ?? this.#tactics.next(this, fight, this.#tacticOf)
      if (!next) return this.#judge('stalemate')
      if (round > this.#round) commands = 0
      this.#round = round
      call = next
    }
    return this.#judge('stuck')
  }

  /** The opening and a game's own commands need none of the table's other entities. */
  #command(type: string): Known {
    if (!this.#lastCommand || this.#lastCommand.type !== type)
      this.#lastCommand = this.#commands.get(type) ?? this.#learn(type)
    return this.#lastCommand
  }

  #learn(type: string): Known {
    const command: Pick<Command, 'args' | 'run'> = commandNamed(this.#game, type)
    const known = { type: interned(type), command, args: new Arguments(command.args) }
    this.#commands.set(type, known)
    return known
  }

  #forgetCharacters(): void {
    for (const each of this.#watched) each.character = undefined
  }

  #lookAtNamed(): void {
    for (let watched = this.#named; watched; watched = watched.namedBefore) {
      watched.isNamed = false
      this.#look(watched)
    }
    this.#named = undefined
    this.#lastNamed = ''
  }

  #look(watched: Watched): Condition {
    watched.character ??= this.character(watched.id)
    const condition = this.#tactics.condition(watched.character, this)
    if (condition !== watched.worst && !isAtLeast(watched.worst, condition)) watched.worst = condition
    return condition
  }

  /** The winner is the one side with somebody still up and still there. `otherwise` is why there may be several. */
  #judge(otherwise: DrawCause): Outcome {
    const standing = new Set<string>()
    const fates = this.#watched.map((watched): Fate => {
      const isUp = !isAtLeast(this.#look(watched), 'down')
      const isGone = this.#fight !== undefined && hasFled(this.#tactics, this.#fight, watched.id)
      if (isUp && !isGone) standing.add(watched.side)
      return { worst: watched.worst, fled: isUp && isGone }
    })
    const draw = standing.size > 1 || otherwise === 'stuck' ? otherwise : standing.size === 0 ? 'nobodyLeft' : undefined
    const [winner] = draw ? [] : standing
    return { winner, draw, refusal: undefined, rounds: this.#round, fates, rolled: this.#rolled }
  }
}
