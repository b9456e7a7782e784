import type { CommandCall, Context, Play, Question } from '../play.ts'
import type { Answer } from '../runs/live.ts'
import type { GameTypes, Id } from '../state.ts'

/** From best to worst. `down` is alive, but out of the fight. */
export const conditions = ['unhurt', 'hurt', 'down', 'dead'] as const
export type Condition = (typeof conditions)[number]

/** How a fight plays itself, with the same commands as at the table. */
export interface Tactics<S extends GameTypes> {
  /** The first is the default. Each is worded by `tactic.<name>` and `tactic.<name>.help`. */
  names: readonly [string, ...string[]]
  /** The command that moves the fight on; nothing once it is decided, or can never be. It changes nothing. */
  next(play: Play<S>, fight: S['fight'], tacticOf: (who: Id) => string): CommandCall | undefined
  /** Where a tactic answers otherwise than with the suggested option. */
  answer?(tactic: string, question: Question): Answer | undefined
  /** Whether someone who is still among the fighters has fled or given up. */
  hasLeft?(fight: S['fight'], who: Id): boolean
  /** Counted from 1. */
  round(fight: S['fight']): number
  condition(character: S['character'], context: Context<S>): Condition
}
