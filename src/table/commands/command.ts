import type { Command, Game } from '../../engine/game.ts'
import type { Play } from '../../engine/play.ts'
import type { Content } from '../../engine/rules/content.ts'
import { proceedAll } from '../../engine/rules/fights.ts'
import type { WorkingState } from '../../engine/runs/working-state.ts'
import type { GameTypes } from '../../engine/state.ts'
import type { CampaignEntities } from '../entities.ts'
import type { TableEvent } from '../events.ts'
import type { Access } from '../running/access.ts'

export interface TableTypes extends GameTypes {
  event: TableEvent
}

export type TablePlay = Play<TableTypes> &
  Pick<WorkingState<TableTypes, CampaignEntities>, 'read' | 'write' | 'peekAll'>

/** A command that every game has. It runs like a rule, and is journalled and undone like one. */
export interface TableCommand<A = unknown, Given = unknown>
  extends Omit<Command<TableTypes, A, Given>, 'access' | 'run'> {
  access: Access
  /** `isGm` says who sent it: the GM may choose entries that are backstage. */
  run(play: TablePlay, args: A, isGm?: boolean): void
  /** Whether it is work backstage, given the lists as they stand. Like a `secret` one, players do not learn of it. */
  prepares?(args: A, content: Content): boolean
  /** From the GM, it goes through even while another command waits on what it changes. */
  overrides?: true
  /** It lets time pass, during which players do not see what befalls their foes. */
  passesTime?: true
  /** It is undone together with the action just before it, if that is one of these commands. */
  continues?: readonly string[]
}

export function tableCommand<A, Given>(command: TableCommand<A, Given>): TableCommand<A, Given> {
  return command
}

/** After a change that any sheet or fight may depend on. */
export function settleAll(game: Game, play: Play<TableTypes>): void {
  for (const character of play.characters()) game.sheet.settle(play, character)
  proceedAll(play, game.fight)
}
