import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { money, type Ware } from '../../engine/rules/goods.ts'
import { idSchema, maxCoins, nameSchema, partySchema } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { gmWares, waresOf } from '../campaign/wares.ts'
import { refuse, word } from '../words.ts'
import { type TablePlay, tableCommand } from './command.ts'
import { ownerOf, transfer, transferAll } from './owners.ts'

const key = z.string().max(200)
const count = z.number().positive().max(1_000_000)
const coins = z.int().min(0).max(maxCoins)
/** Without a count, the whole stack. */
const parcel = { good: key.optional(), count: count.optional(), coins: coins.default(0) }
/** One of the game's wares, or anything else by its name. */
export const newThing = {
  ware: key.optional(),
  name: nameSchema.optional(),
  count: z.int().min(1).max(10_000).default(1),
}

/** Only the GM can bring in what is backstage. */
export function wareOf(
  game: Game,
  play: TablePlay,
  { ware, name }: { ware?: string | undefined; name?: string | undefined },
  isGm = true,
): Ware {
  if (ware !== undefined) {
    const wares = isGm ? gmWares(game, play) : waresOf(game, play)
    const { key, label, thing, price } = wares.find(({ key }) => key === ware) ?? refuse('unknownEntry', { id: ware })
    return { key, thing, label, ...(price !== undefined && { price }) }
  }
  return name === undefined
    ? refuse('nothingToMove')
    : { key: '', label: { text: name }, thing: game.goods.plain(name) }
}

export function tradeCommands(game: Game) {
  const worth = (amount: number): Label => money(game.goods.coins, amount)

  function move(
    play: TablePlay,
    from: string | undefined,
    to: string | undefined,
    args: z.output<z.ZodObject<typeof parcel>>,
  ): void {
    if (args.good === undefined && args.coins === 0) refuse('nothingToMove')
    const wanted = args.good === undefined ? [] : [{ key: args.good, count: args.count }]
    transfer(game, play, ownerOf(game, play, from), ownerOf(game, play, to), wanted, args.coins)
  }

  return {
    /** To another character or, without a target, to the stash. */
    give: tableCommand({
      args: z.strictObject({ who: idSchema, target: idSchema.optional(), ...parcel }),
      access: 'holder',
      run: (play, args) => move(play, args.who, args.target, args),
    }),

    takeFromStash: tableCommand({
      args: z.strictObject({ who: idSchema, ...parcel }),
      access: 'holder',
      run: (play, args) => move(play, undefined, args.who, args),
    }),

    /** `price` is for the lot, and is the listed one if left out. */
    buy: tableCommand({
      args: z.strictObject({ who: idSchema, ...newThing, price: coins.optional() }),
      access: 'holder',
      run(play, args, isGm = false) {
        const ware = wareOf(game, play, args, isGm)
        const price = args.price ?? Math.round((ware.price ?? 0) * args.count)
        const buyer = ownerOf(game, play, args.who)
        buyer.pay(-price)
        buyer.put({ ...ware, count: args.count })
        const what = word('good.counted', { good: ware.label, count: args.count })
        play.report({ type: 'bought', who: args.who, what, price: worth(price), free: price === 0 })
      },
    }),

    /** Sold for nothing, a thing is used up or left behind. Without `who`, the GM sells from the stash. */
    sell: tableCommand({
      args: z.strictObject({ who: idSchema.optional(), good: key, count: count.optional(), price: coins }),
      access: 'holder',
      run(play, args) {
        const seller = ownerOf(game, play, args.who)
        const { label, count } = seller.take(args.good, args.count)
        seller.pay(args.price)
        const terms = {
          what: word('good.counted', { good: label, count }),
          price: worth(args.price),
          free: args.price === 0,
        }
        play.report(args.who ? { type: 'sold', who: args.who, ...terms } : { type: 'soldFromStash', ...terms })
      },
    }),

    /** A wage, a find or an expense. Without `who`, for the stash. */
    adjustPurse: tableCommand({
      args: z.strictObject({ who: idSchema.optional(), coins: z.int().min(-maxCoins).max(maxCoins) }),
      access: 'holder',
      run(play, { who, coins }) {
        if (coins === 0) refuse('nothingToMove')
        ownerOf(game, play, who).pay(coins)
        const terms = { amount: worth(Math.abs(coins)), gain: coins > 0 }
        play.report(who ? { type: 'purseMoved', who, ...terms } : { type: 'stashMoved', ...terms })
      },
    }),

    addToStash: tableCommand({
      args: z.strictObject(newThing),
      access: 'gm',
      run(play, args) {
        const ware = wareOf(game, play, args)
        ownerOf(game, play, null).put({ ...ware, count: args.count })
        play.report({ type: 'found', what: word('good.counted', { good: ware.label, count: args.count }) })
      },
    }),

    /** Equal shares of the stash's purse. What does not divide stays there. */
    splitPurse: tableCommand({
      args: z.strictObject({ party: partySchema }),
      access: 'gm',
      run(play, { party }) {
        const stash = ownerOf(game, play, null)
        const share = Math.floor(stash.purse() / party.length) || refuse('nothingToSplit')
        for (const who of party) transfer(game, play, stash, ownerOf(game, play, who), [], share)
      },
    }),

    /** All that these characters carry goes to the target, or to the stash. */
    loot: tableCommand({
      args: z.strictObject({ party: partySchema, target: idSchema.optional() }),
      access: 'gm',
      run(play, { party, target }) {
        const victims = party.map((who) => ownerOf(game, play, who))
        if (victims.every((each) => each.purse() + each.goods().length === 0)) refuse('nothingToLoot')
        play.report({ type: 'looted' })
        for (const victim of victims) transferAll(game, play, victim, ownerOf(game, play, target))
      },
    }),
  }
}
