import type { Command, Game } from '../../engine/game.ts'
import type { Play } from '../../engine/play.ts'
import type { Stage } from '../../engine/stage.ts'
import type { Shape } from '../../engine/state.ts'
import type { Access } from '../access.ts'
import type { TableEvent } from '../events.ts'

export interface TableShape extends Shape {
  event: TableEvent
}

export type TablePlay = Play<TableShape> & Pick<Stage<TableShape>, 'read' | 'write'>

/** A command that every game has. It runs like a rule, and is journalled and undone like one. */
export interface TableCommand<A = unknown> extends Omit<Command<TableShape, A>, 'access' | 'run'> {
  access: Access
  run(play: TablePlay, args: A): void
  /** From the GM, it goes through even while another command waits on what it changes. */
  overrides?: true
  /** Decides on real dice, in place of each seat's own preference. */
  realDice?(args: A): boolean
  /** It lets time pass, during which players do not see what befalls their foes. */
  passesTime?: true
  /** It is undone together with the latest entry of one of these commands. */
  continues?: readonly string[]
}

export function tableCommand<A>(command: TableCommand<A>): TableCommand<A> {
  return command
}

/** After a change that any sheet or fight may depend on. */
export function settleAll(game: Game, play: Play<TableShape>): void {
  for (const character of play.characters()) game.sheet.settle(play, character)
  for (const fight of play.fights()) game.fight.proceed(play, fight)
}
