import type { Game } from '../../engine/game.ts'
import { proceedAround } from '../../engine/rules/fights.ts'
import { type Good, money } from '../../engine/rules/goods.ts'
import { type Id, maxCoins } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { emptyStash } from '../campaign/stash.ts'
import { refuse, word } from '../words.ts'
import type { TablePlay } from './command.ts'

const maxStashed = 1000

/** A character or the stash, as a party to a trade. */
export interface Owner {
  /** `null` for the stash. */
  who: Id | null
  purse(): number
  goods(): Good[]
  /** Adds to the purse, or takes from it. */
  pay(coins: number): void
  /** Without a count, all there is. */
  take(key: string, count?: number): Good
  put(good: Good): void
}

function owner(
  game: Game,
  name: Label,
  wallet: { purse?: number | undefined },
  rest: Pick<Owner, 'who' | 'goods' | 'put'> & { remove(key: string, count: number): void },
): Owner {
  const purse = (): number => wallet.purse ?? 0
  return {
    ...rest,
    purse,
    pay(coins) {
      if (purse() + coins < 0) refuse('notEnoughMoney', { name, purse: money(game.goods.coins, purse()) })
      if (purse() + coins > maxCoins) refuse('purseFull', { name })
      if (coins !== 0) wallet.purse = purse() + coins
    },
    take(key, wanted) {
      const good = rest.goods().find((each) => each.key === key) ?? refuse('goodGone', { name })
      const count = wanted ?? good.count
      if (count > good.count) refuse('notEnoughGoods', { name, good: good.label, count: good.count })
      if (count !== good.count && !Number.isInteger(count)) refuse('wholeGoods')
      // Copied first: the game may hand out its own records, which it is about to change.
      const taken = JSON.parse(JSON.stringify({ ...good, count, isPacked: undefined })) as Good
      rest.remove(key, count)
      return taken
    },
  }
}

function stashOwner(game: Game, play: TablePlay): Owner {
  const stash = play.read('stash') ?? emptyStash()
  play.write('stash', stash)
  return owner(game, word('stash.name'), stash, {
    who: null,
    goods: () => Object.values(stash.goods),
    remove(key, count) {
      const good = stash.goods[key] as Good
      good.count -= count
      if (good.count <= 0) delete stash.goods[key]
    },
    put(good) {
      const stack = Object.values(stash.goods).find(({ thing }) => JSON.stringify(thing) === JSON.stringify(good.thing))
      const key = stack?.key ?? play.newId()
      stash.goods[key] = { ...good, key, count: good.count + (stack?.count ?? 0) }
      if (Object.keys(stash.goods).length > maxStashed) refuse('tooManyEntries', { limit: maxStashed })
    },
  })
}

/** Without a character, the stash. */
export function ownerOf(game: Game, play: TablePlay, who: Id | null | undefined): Owner {
  if (who == null) return stashOwner(game, play)
  const { goods } = game
  const character = play.character(who)

  function settle(): void {
    game.sheet.settle(play, character)
    if (!game.sheet.schema.safeParse(character).success) refuse('cannotCarry', { name: character.name })
    proceedAround(play, game.fight, character.id)
  }

  return owner(game, { text: character.name }, character, {
    who,
    goods: () => goods.carried(character, play).filter(({ count }) => count > 0),
    remove(key, count) {
      goods.take(play, character, key, count)
      settle()
    },
    put({ thing, count }) {
      goods.give(
        play,
        character,
        goods.thing.safeParse(thing).data ?? refuse('cannotCarry', { name: character.name }),
        count,
      )
      settle()
    },
  })
}

/** Moves goods and coins from one to the other, and says so. */
export function transfer(
  game: Game,
  play: TablePlay,
  from: Owner,
  to: Owner,
  wanted: { key: string; count?: number | undefined }[],
  coins: number,
): void {
  if (from.who === to.who) refuse('sameHolder')
  const moved = wanted.map(({ key, count }) => {
    const good = from.take(key, count)
    to.put(good)
    return word('good.counted', { good: good.label, count: good.count })
  })
  from.pay(-coins)
  to.pay(coins)
  const what = { list: coins > 0 ? [...moved, money(game.goods.coins, coins)] : moved }
  if (what.list.length === 0) return
  if (from.who === null) play.report({ type: 'drewFromStash', who: to.who, what })
  else if (to.who === null) play.report({ type: 'stashed', who: from.who, what })
  else play.report({ type: 'gave', who: from.who, target: to.who, what })
}

export function transferAll(game: Game, play: TablePlay, from: Owner, to: Owner): void {
  transfer(
    game,
    play,
    from,
    to,
    from.goods().flatMap(({ key, isPacked }) => (isPacked ? [] : { key })),
    from.purse(),
  )
}
