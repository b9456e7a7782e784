import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { GameBasics } from '../../engine/game.ts'
import type { Context, Option } from '../../engine/play.ts'
import type { ChoicePrompt } from '../../engine/runs/live.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { Catalogue, Language, Translator } from '../../engine/words/translate.ts'
import type { CharacterView } from '../../table/protocol.ts'
import type { RuleTypes, ScreenTypes } from './commands.ts'
import type { ActionOf } from './forms/actions.ts'
import type { Field, Values } from './forms/fields.ts'
import type { TableClient } from './table.ts'

export interface Pane {
  /** Worded by `pane.<id>`, in one short word. */
  id: string
  icon: LucideIcon
  Component: ComponentType
}

export interface CreatorProps<G extends ScreenTypes> {
  draft: G['draft']
  onChange(draft: G['draft']): void
  context: Context<RuleTypes<G>>
}

/** Without a sheet, only the look is known. */
export interface CharacterProps<G extends ScreenTypes> {
  seen: CharacterView<G['look']>
  character: G['character'] | undefined
}

export interface DateForm {
  fields(time: number): Field[]
  time(values: Values): number
}

export interface OptionProps {
  prompt: ChoicePrompt
  option: Option
  /** The points staked so far. */
  stake: number
}

/** Whatever is not a text is left out. */
type Texts = (string | false | null | undefined)[]

/** What a forum post says of a fight. `table` holds only what its readers may see. */
export interface PostRules<G extends ScreenTypes = ScreenTypes> {
  /** What the fight's pane shows of a fighter, beyond their `Vitals`. */
  notes(table: TableClient<G>, t: Translator<G['key']>, fight: G['fight'], who: Id): Texts
  /** What they may do now, then their targets and points. Nothing, if the fight does not wait for them. */
  turn(
    table: TableClient<G>,
    t: Translator<G['key']>,
    fight: G['fight'],
    character: G['character'],
  ): { options: Texts; details: Texts } | undefined
}

/** A check that a page calls for, as the game's own group check. */
export interface CalledCheck<G extends ScreenTypes = ScreenTypes> {
  /** What is tested, in the game's words. */
  title: string
  /** Gives the party, the odds and the command. */
  group: ActionOf<G>
  /** The values of that form which the text has settled. */
  values: Values
  /** Those that the GM may still adjust. */
  fields: Field[]
}

/** What a game adds to the web table. See docs/adding-a-game.md. */
export interface Screens<G extends ScreenTypes = ScreenTypes> {
  /** The whole game will do, if it is light enough for a phone. */
  game: GameBasics<RuleTypes<G>>
  wording(language: Language): Promise<Catalogue>
  /** One line under a name, in the roster and on top of a phone. */
  Vitals: ComponentType<CharacterProps<G>>
  /** Whether someone can no longer act, so that lists grey them and pickers leave them unticked. */
  isOut(look: G['look']): boolean
  isDead(look: G['look']): boolean
  Sheet: ComponentType<{ character: G['character'] }>
  /** The shell adds the GM's buttons that end the fight or bring someone in. */
  Fight: ComponentType<{ fight: G['fight'] }>
  /** Where fighters are paired off in the order given: how good one is in a melee. The best are put first. */
  prowess?(table: TableClient<G>, character: G['character']): number
  /** For the top bar: the round or phase. */
  status(fight: G['fight']): Label
  post(): Promise<{ post: PostRules<G> }>
  writtenCheck(): Promise<{ calledCheck(table: TableClient<G>, t: Translator<G['key']>, args: Values): CalledCheck<G> }>
  /** The wounded by urgency, and what can be done for them. */
  Care: ComponentType
  /** For the GM, under the clock's own controls: what bears on passing time. */
  Time?: ComponentType
  /**
   * What passing time has cost someone, beyond death and fainting: a coma, a deadline missed.
   * It gives the message that warns of it beforehand: a clause about `{count}` people, named in `{name}`.
   */
  risk?(before: G['character'], after: G['character']): G['key'] | undefined
  /** The stretches of time offered in one tap, in seconds, from the shortest up. */
  spans: readonly number[]
  /** How a date is typed, if not as a count of each unit. */
  date?(t: Translator<G['key']>): DateForm
  /** The game's own tabs. A phone has room for one. */
  panes?(table: TableClient<G>, character: G['character'] | undefined): Pane[]
  /** The shell adds the name, the budgets, the faults and the buttons. It must not need a table. */
  Creator?: ComponentType<CreatorProps<G>>
  /** Shown above the options of a prompt: what bears on all of them. */
  Preamble?: ComponentType<Pick<OptionProps, 'prompt'>>
  /** Shown inside an option of a prompt: its odds, mostly. */
  Option?: ComponentType<OptionProps>
  /** Whatever has no screen of its own. `character` is the one at hand, if this seat acts for them. */
  actions(table: TableClient<G>, t: Translator<G['key']>, character: G['character'] | undefined): ActionOf<G>[]
  /**
   * More of them, for neither the sheet nor the roster: a player's first screen does without. Those of the pane
   * `search` have a button of their own somewhere, and are listed for Ctrl+K alone.
   */
  paneActions?(language: Language): Promise<Screens<G>['actions']>
  /** Nothing is ever rolled, so real dice are not offered. */
  diceless?: true
}
