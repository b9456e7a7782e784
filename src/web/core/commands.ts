import type { ArgsOf, CallOf } from '../../engine/game.ts'
import type { GameTypes } from '../../engine/state.ts'
import type { TableArgs } from '../../table/running/dispatch.ts'

/** All the types of one game that its screens need. On its own, it stands for any game, as the shell sees it. */
export interface ScreenTypes extends GameTypes {
  /** What anyone can tell of a character. */
  look: unknown
  /** A character who is being created. */
  draft: unknown
  /** `typeof commands`, imported as a type, so that a page does not load them. */
  commands: object
  /** The keys of every message that its screens may use. */
  key: string
}

/** The part of them that the rules know. */
export type RuleTypes<G extends ScreenTypes> = Pick<G, keyof GameTypes>

/** The arguments of each command that a table of this game takes, by its name. */
export type CommandArgs<G extends ScreenTypes = ScreenTypes> = TableArgs & ArgsOf<G['commands']>

/** One of those commands, with its arguments. */
export type Call<G extends ScreenTypes = ScreenTypes> = CallOf<CommandArgs<G>>

/** Sends a command, and shows the reason if it is refused. True if it went through. */
export type Send<G extends ScreenTypes = ScreenTypes> = <Type extends keyof CommandArgs<G>>(
  type: Type,
  args: CommandArgs<G>[Type],
) => Promise<boolean>
