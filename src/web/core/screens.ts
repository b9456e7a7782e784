import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { GameBasics } from '../../engine/game.ts'
import type { Context, Option } from '../../engine/play.ts'
import type { ChoicePrompt } from '../../engine/runs/live.ts'
import type { GameTypes, Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { Catalogue, Language, Translator } from '../../engine/words/translate.ts'
import type { CharacterView } from '../../table/protocol.ts'
import type { Action, Field, Values } from './actions.ts'
import type { TableClient } from './table.ts'

export interface Pane {
  /** Worded by `pane.<id>`, in one short word. */
  id: string
  icon: LucideIcon
  Component: ComponentType
}

export interface CreatorProps<S extends GameTypes, D> {
  draft: D
  onChange(draft: D): void
  context: Context<S>
}

export interface OptionProps {
  prompt: ChoicePrompt
  option: Option
  /** The points staked so far. */
  stake: number
}

/** What a game adds to the web table. See docs/adding-a-game.md. */
export interface Screens<S extends GameTypes = GameTypes, Look = unknown, Draft = never> {
  /** The whole game will do, if it is light enough for a phone. */
  game: GameBasics<S>
  wording(language: Language): Promise<Catalogue>
  /** One line under a name, in the roster and on top of a phone. Without a sheet, only the look is known. */
  Vitals: ComponentType<{ seen: CharacterView<Look>; character: S['character'] | undefined }>
  /** Whether someone can no longer act, so that lists grey them and pickers leave them unticked. */
  isOut(look: Look): boolean
  Sheet: ComponentType<{ character: S['character'] }>
  /** The shell adds the GM's buttons that end the fight or bring someone in. */
  Fight: ComponentType<{ fight: S['fight'] }>
  /**
   * For the top bar: the round or phase, and who must act. With nobody named, the table waits for the GM.
   * `question` is what a forum post asks of them, with their options.
   */
  status(fight: S['fight'], table: TableClient<S, Look>): { label: Label; awaited: Id[]; question?: Label | undefined }
  /** The wounded by urgency, and what can be done for them. */
  Care: ComponentType
  /** For the GM, under the clock's own controls: what bears on passing time. */
  Time?: ComponentType
  /** Those who may die if time passes untended, so that the clock's buttons can warn of it. */
  endangered?(table: TableClient<S, Look>): Id[]
  /** The stretches of time offered in one tap, in seconds. */
  spans: readonly number[]
  /** How a date is typed, if not as a count of each unit. */
  date?: { fields(time: number, t: Translator): Field[]; time(values: Values): number }
  /** The game's own tabs. A phone has room for one. */
  panes?(table: TableClient<S, Look>, character: S['character'] | undefined): Pane[]
  /** The shell adds the name, the budgets, the faults and the buttons. It must not need a table. */
  Creator?: ComponentType<CreatorProps<S, Draft>>
  /** Shown above the options of a prompt: what bears on all of them. */
  Preamble?: ComponentType<Pick<OptionProps, 'prompt'>>
  /** Shown inside an option of a prompt: its odds, mostly. */
  Option?: ComponentType<OptionProps>
  /** Whatever has no screen of its own. `character` is the one at hand, if this seat acts for them. */
  actions(table: TableClient<S, Look>, t: Translator, character: S['character'] | undefined): Action[]
  /** Nothing is ever rolled, so real dice are not offered. */
  diceless?: true
}
