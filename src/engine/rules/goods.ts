import type * as z from 'zod'
import type { Context, Play } from '../play.ts'
import type { GameTypes } from '../state.ts'
import type { Label } from '../words/label.ts'
import { wordFor } from '../words/shared.ts'

export interface Ware<T = unknown> {
  key: string
  label: Label
  /** All that the game needs to put it on another sheet, its wear included, but not how many there are. */
  thing: T
  /** Of one, in the smallest coin. */
  price?: number | undefined
}

export interface Good<T = unknown> extends Ware<T> {
  count: number
  /** It is in another good, whose `thing` holds it too: it may leave alone, and otherwise goes where that one does. */
  isPacked?: true
}

/** How things get on and off a game's sheets. Trading, the purse and the party's stash are the table's. */
export interface Goods<S extends GameTypes, T = unknown> {
  /** From the largest to the smallest, which is worth 1. Each is worded by `coin.<id>`, with a `count`. */
  coins: readonly { id: string; value: number }[]
  thing: z.ZodType<T>
  /** Everything that could change hands: weapons, armour, supplies. */
  carried(character: S['character'], context: Context<S>): Good<T>[]
  /** `key` and `count` have been checked against `carried`. The sheet is settled afterwards. */
  take(play: Play<S>, character: S['character'], key: string, count: number): void
  /** Adds to a stack where it can, and never replaces what is there. Refuses if they cannot carry things. */
  give(play: Play<S>, character: S['character'], thing: T, count: number): void
  /** What the rules and the campaign's lists offer for sale. */
  wares(context: Context<S>): Ware<T>[]
  /** A thing that the rules know nothing of. `entry` is its `entryLink`, if it comes from a list. */
  plain(name: string, entry?: string): T
}

/** An amount in the game's coins. */
export function money(coins: Goods<GameTypes>['coins'], amount: number): Label {
  let left = amount
  const list = coins.flatMap(({ id, value }, index) => {
    const count = Math.floor(left / value)
    left -= count * value
    return count > 0 || (amount === 0 && index === coins.length - 1) ? [wordFor('coin', id, { count })] : []
  })
  return { list }
}
