import type { Goods } from '../../engine/rules/goods.ts'
import type { GameTypes, Id } from '../../engine/state.ts'
import { folded } from '../../engine/words/text.ts'
import { wordFor } from '../words.ts'
import { type Block, type Fence, fencesIn } from './blocks.ts'
import { type CountedLine, counted, linesOf } from './lines.ts'
import { finderOf, type Spellings } from './names.ts'

/** The entity `handed`: for each page, the keys of the lines of loot that have been handed over. */
export type Handed = Record<Id, string[]>

/** A `loot` fence has a line for each thing, or sum of money. */
export function readLoot(text: string): CountedLine[] {
  return linesOf(text).map(counted)
}

/** Names each line of a page's loot by its words, so that it stays handed over while the page changes around it. */
export function lootKeys(blocks: readonly Block[]): Map<Fence, string[]> {
  const seen = new Map<string, number>()
  function keyOf({ text }: CountedLine): string {
    const words = folded(text).replace(/\s+/g, ' ').slice(0, 150)
    seen.set(words, (seen.get(words) ?? 0) + 1)
    return `${seen.get(words)} ${words}`
  }
  return new Map(fencesIn(blocks, 'loot').map((fence) => [fence, readLoot(fence.text).map(keyOf)]))
}

/** What a line such as `3 sols et 20 deniers` is worth, in the smallest coin. Nothing, unless all of it is money. */
export function coinsIn(line: string, coins: Goods<GameTypes>['coins'], spellings: Spellings): number | undefined {
  const coinNamed = finderOf(
    coins.flatMap(({ id, value }) =>
      spellings(wordFor('coin', id, { count: 2 })).map((sum) => [counted(sum).name, value] as const),
    ),
  )
  const parts = line.split(/,\s+|\s+(?:et|and|\+)\s+|(?<=\p{L})\s+(?=\d)/u).map(counted)
  const total = parts.reduce((sum, { count, name }) => sum + count * (coinNamed(name) ?? Number.NaN), 0)
  return Number.isNaN(total) ? undefined : total
}
