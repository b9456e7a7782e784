import { best, own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { dieOf, ladder, rankOf, sizeOf } from '../ladder.ts'
import type { Part, Sharing } from './state.ts'

const smallestPart = rankOf('d4')

/** Every list of ranks, none above `highest` and largest first, whose sizes add up to `size`. */
function partitions(size: number, highest: number): number[][] {
  if (size === 0) return [[]]
  const found: number[][] = []
  for (let rank = highest; rank >= smallestPart; rank--) {
    if (sizeOf(rank) <= size) found.push(...partitions(size - sizeOf(rank), rank).map((rest) => [rank, ...rest]))
  }
  return found
}

const splits = ladder.map((_, rank) => (rank === 0 ? [] : partitions(sizeOf(rank), rank - 1)))

/** LYO-24: the ways to split a die, each as ranks from the largest. */
export function splitsOf(rank: number): readonly (readonly number[])[] {
  return splits[rank] ?? []
}

/** As many opponents as can be faced, as evenly as can be. The die stays whole if it has to. */
function evenSplit(rank: number, opponents: number): readonly number[] {
  const fitting = splitsOf(rank).filter(({ length }) => length <= opponents)
  return best(fitting, (split) => split.length * 100 + (split.at(-1) ?? 0) * 10 - (split[0] ?? 0)) ?? [rank]
}

export function isLegalSharing(rank: number, sharing: Sharing): boolean {
  const given = Object.values(sharing).filter((part) => part !== 'none')
  if (given.includes('whole')) return given.length === 1
  const ranks = given.map((part) => (ladder as readonly string[]).indexOf(part)).sort((a, b) => b - a)
  return splitsOf(rank).some((split) => split.join() === ranks.join())
}

/** The rank given to each opponent who is given any. */
export type Shares = Record<Id, number>

/** What was declared, as long as it still fits the die and the opponents. Otherwise the default, in their order. */
export function shareOut(rank: number, declared: Sharing, opponents: readonly Id[], spreads: boolean): Shares {
  const shares: Shares = {}
  const holds =
    opponents.length > 1 &&
    Object.keys(declared).length === opponents.length &&
    opponents.every((id) => own(declared, id)) &&
    isLegalSharing(rank, declared)
  const fallback = spreads && opponents.length > 1 ? evenSplit(rank, opponents.length) : [rank]
  opponents.forEach((id, index) => {
    const part = holds ? declared[id] : undefined
    const share =
      part === undefined ? fallback[index] : part === 'none' ? undefined : part === 'whole' ? rank : rankOf(part)
    if (share !== undefined) shares[id] = share
  })
  return shares
}

/** The reverse of `shareOut`. */
export function sharingOf(shares: Shares, opponents: readonly Id[]): Sharing {
  const isWhole = Object.keys(shares).length === 1
  const partOf = (share: number | undefined): Part =>
    share === undefined ? 'none' : isWhole ? 'whole' : (dieOf(share) as Part)
  return Object.fromEntries(opponents.map((id) => [id, partOf(own(shares, id))]))
}
