import type { GameBasics } from '../../../engine/game.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { type FoeLists, foeListsOf } from './foes.ts'
import { type HouseLists, houseListsOf } from './house.ts'
import { things } from './things.ts'

const known = new WeakMap<GameBasics, FoeLists & HouseLists>()

/** The lists that the table gives every game. */
export function tableLists(game: GameBasics): FoeLists & HouseLists {
  const lists = known.get(game) ?? { ...foeListsOf(game), ...houseListsOf(game) }
  known.set(game, lists)
  return lists
}

/** Every list that a campaign of this game may fill. */
export function listsOf(game: GameBasics): ContentList[] {
  const hasOwnItems = game.content.some(({ kind }) => kind === 'item')
  return [...game.content, ...(hasOwnItems ? [] : [things]), ...Object.values(tableLists(game))]
}
