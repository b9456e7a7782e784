import type { Context } from '../play.ts'
import type { GameTypes } from '../state.ts'
import type { Label } from '../words/label.ts'

/** Text stands as it is in any language: `+2`, `1d6`. An empty one leaves room to write. */
export type Cell = Label | number | string | { boxes: number; ticked: number }

/** A titled table. Without `head`, each row is a name and then its values. */
export interface Grid {
  title: Label
  head?: Cell[]
  rows: Cell[][]
  /** Takes the page's whole width. */
  wide?: boolean
}

export interface RuleGrid extends Grid {
  rule: string
  /** It goes on the GM's screen, which is one page. */
  onScreen?: boolean
}

/** A game laid out as tables: for print, for a forum post, and for the rule reference. */
export interface Paper<S extends GameTypes> {
  /** All of a sheet but its name and purse, in at most two pages. Without a character, a blank one. */
  sheet(character: S['character'] | undefined, context: Context<S>): Grid[]
  /** Every table of the rules, drawn from the data and functions that play uses. */
  tables(context: Context<S>): RuleGrid[]
}
