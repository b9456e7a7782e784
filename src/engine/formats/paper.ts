import type { Context } from '../play.ts'
import type { ContentEntry, ContentList } from '../rules/content.ts'
import type { GameTypes } from '../state.ts'
import type { Label } from '../words/label.ts'
import { wordFor } from '../words/shared.ts'
import { figure } from '../words/translate.ts'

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

/** For a cell that has nothing to say. */
export const none = '—'

export function box(isTicked: boolean | undefined): Cell {
  return { boxes: 1, ticked: Number(isTicked === true) }
}

/** A row of messages, such as a head. An empty key leaves its cell empty. */
export function words<Key extends string>(...keys: (Key | '')[]): Cell[] {
  return keys.map((key) => key && { key })
}

/** The whole numbers from one to the other, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

/** `3–5`, or `3` alone. */
export function span(first: number, last: number): string {
  return first === last ? figure(first) : `${figure(first)}–${figure(last)}`
}

function emptyRows(count: number, width: number): Cell[][] {
  return Array.from({ length: count }, () => Array<Cell>(width).fill(''))
}

/** The rows and an empty one. A blank sheet has no rows, and gets `room` empty ones. */
export function withRoom(rows: Cell[][] | undefined, room: number, width = 2): Cell[][] {
  return [...(rows ?? []), ...emptyRows(rows ? 1 : room, width)]
}

/** A grid of named things, left out if there are none. A blank sheet has no rows, and gets `room` empty ones. */
export function gridIfAny(title: Label, columns: Cell[], rows: Cell[][] | undefined, room: number): Grid[] {
  const head = ['', ...columns]
  return rows?.length === 0 ? [] : [{ title, head, rows: rows ?? emptyRows(room, head.length) }]
}

/** A row for each entry that a list offers: its name, then its cells. False leaves the entry out. */
export function entryRows<T extends ContentEntry>(
  context: Pick<Context, 'content'>,
  list: ContentList<T>,
  cellsOf: (entry: T, id: string) => Cell[] | false,
): Cell[][] {
  return list.offered(context).flatMap(([id, entry]) => {
    const cells = cellsOf(entry, id)
    return cells ? [[list.label(context, id), ...cells]] : []
  })
}

/** `entryRows`, under the list's own title and rule. */
export function entryGrid<T extends ContentEntry>(
  context: Pick<Context, 'content'>,
  list: ContentList<T>,
  head: Cell[],
  cellsOf: (entry: T, id: string) => Cell[] | false,
): RuleGrid {
  return { rule: list.rule, title: wordFor('content', list.kind), head, rows: entryRows(context, list, cellsOf) }
}
